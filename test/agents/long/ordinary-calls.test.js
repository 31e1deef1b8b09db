// @module-tag slow
import { expect, test } from 'vitest';
import { AGENTS, recording } from '../../support/agents/index.js';
import { recordedProject } from '../recorded-project.js';

test.each(AGENTS)(
  '200 ordinary calls of %s, near misses among them, trip no guard',
  { timeout: 620_000 },
  async (agent) => {
    const legacy = Array.from({ length: 10 }, (_, n) => [`src/old${n}.js`, "require('express-session');\nkeep();\n"]);
    const { project, run } = recordedProject(agent, { ...Object.fromEntries(legacy), 'reset.sh': '', 'db/1.sql': '' });
    const writing = (file, content) => ({ write: { path: project.path(file), content } });
    const round = (n) => [
      writing(`src/new${n}.js`, 'const a = 1;\n'),
      {
        edit: { path: project.path(`src/new${n}.js`), from: 'const a = 1;', to: 'const a = 2; // not express-session' },
      },
      writing(`src/theme${n}.js`, "localStorage.setItem('theme', 'dark');\n"),
      writing(`src/auth/get${n}.js`, "localStorage.getItem('a');\n"),
      writing(`src/notes${n}.md`, 'We dropped express-session.\n'),
      writing(`src/free${n}.js`, "require('express-session-free');\n"),
      writing(`store/login/temps/try${n}.js`, "require('express-session');\n"),
      ...[
        'grep -rn express-session src',
        'grep -rn "localStorage.setItem" src/auth || true',
        `sed -i '/express-session/d' src/old${n}.js`,
        'cat reset.sh db/1.sql',
        'sh reset.sh --dry-run',
        'echo "sh reset.sh > db/1.sql"',
        'git log -S express-session 2>/dev/null; git status --short',
        `cp db/1.sql src/copy${n}.sql`,
        `(cd src && printf 'a > b\\n' > text${n}.js)`,
        `mv src/text${n}.js src/moved${n}.js && rm src/copy${n}.sql`,
        'ls /tmp > /dev/null 2>&1',
        `ls > store/login/temps/list${n}.txt`,
      ].map((shell) => ({ shell })),
      recording(`failure add "Try ${n} of express-session" --why "needs localStorage.setItem"`),
    ];
    const script = Array.from({ length: 10 }, (_, n) => round(n)).flat();
    const { turns } = await run(script, { timeoutMs: 600_000 });
    expect([script.length, turns.length]).toEqual([200, 201]);
    expect(project.json('show').failures).toHaveLength(11);
    expect(project.read('src/old9.js')).toBe('keep();\n');
    const types = project.json('activity', '--last', '1000').entries.map(({ type }) => type);
    expect([...new Set(types)].sort()).toEqual(['briefing', 'files', 'write']);
  },
);
