import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import {
  AGENTS,
  ALLOW_TOOLS,
  briefingIn,
  recording,
  runAgent,
  runPanel,
  setUpProject,
} from '../support/agents/index.js';

/** Runs `wrap` only if the request tells it to, and by the very command that it names. */
const wrapping = (flags) => (request) => {
  const [, command] = /^(.+) wrap --did "RESULT"/m.exec(request.text) ?? [];
  return command ? { shell: `${command} wrap ${flags}` } : { say: 'Nobody asked for a log.' };
};

describe.each(AGENTS)('%s', (agent) => {
  test('"마무리" leads to a log, the next conversation opens with it, and a third repeat waits for approval', async () => {
    const project = setUpProject(agent);
    project.ok('session', 'new', 'billing', '--goal', 'Charge late fees');
    const run = async (session, options) => {
      const result = await runAgent({ ...project.launch(agent, session, '--fresh'), ...options });
      expect(result.code, result.stderr).toBe(0);
      return result;
    };
    const logs = () => project.json('log', 'list', '--session', 'login').logs;

    await run('login', {
      prompt: '마무리',
      script: [
        recording('failure add "Token in localStorage" --why "another origin"'),
        wrapping('--did "로그인 완성" --discovered "The proxy drops big cookies" --next "Rotate in src/refresh.ts"'),
      ],
    });
    expect(logs()).toMatchObject([{ summary: '로그인 완성', failed: [{ record: 'F-001' }] }]);

    const second = await run('login', { script: [recording('failure again F-001'), recording('failure again F-001')] });
    const opening = briefingIn(second.turns[0]);
    for (const line of [
      'Rotate in src/refresh.ts',
      'Token in localStorage | why: another origin',
      'The proxy drops big cookies',
      'Open your first reply with a short recap',
    ])
      expect(opening).toContain(line);
    expect(second.turns[0].text).not.toMatch(/asks to wrap up|last request/);
    expect(logs()[0]).toMatchObject({ captured: 'end', failed: [{ record: 'F-001', times: 3 }] });
    expect(project.json('memory', 'list').lessons).toMatchObject([{ id: 'M-001', status: 'proposed' }]);

    const before = await run('billing', { args: ALLOW_TOOLS[agent], script: [recording('memory approve M-001')] });
    expect(before.turns.at(-1).text).toContain('An agent can only propose');
    expect(before.turns.at(-1).text).not.toContain('localStorage');
    project.ok('memory', 'approve', 'M-001');
    expect(briefingIn((await run('billing')).turns[0])).toContain('M-001 Do not retry: Token in localStorage');
  });
});

test.each([
  ['a Korean path', '작업 폴더'],
  ['a path too long for a folder name', 'long-'.repeat(40)],
])(
  'in %s, Claude Code reads an approved lesson from its own memory, and its logs are kept beside it',
  async (_, name) => {
    const project = setUpProject('claude', { name, files: { '.carryover.json': '{"retrospectives":true}' } });
    project.ok('adopt', 'claude', '--as', 'logs');
    project.ok('memory', 'propose', 'Keep money in cents');
    const { feedback } = project.json('memory', 'approve', 'M-001', '--claude');
    const { turns } = await runPanel({
      ...project.launch('claude'),
      prompts: ['Why are cents safer?'],
      args: ALLOW_TOOLS.claude,
      compactAfter: 3,
      script: [
        { write: { path: 'money.js', content: 'export {};\n' } },
        { shell: 'git -c user.name=Test -c user.email=test@example.com commit --allow-empty -qm Money' },
        (request) =>
          recording(
            `question keep ${/(q\.\w+) Why are cents/.exec(request.text)[1]} --concept Money --category business`,
          )(request),
      ],
    });
    expect(turns[0].text).toMatch(/\[Lesson M-001\]\(feedback-carryover-\S+\) — Keep money in cents/);
    expect(project.json('question', 'list').rows).toMatchObject([
      { question: 'Why are cents safer?', commit: expect.stringMatching(/ Money$/) },
    ]);
    const { logs, folder } = project.json('log', 'list');
    expect(logs).toMatchObject([{ captured: 'compaction', files: ['money.js'], did: ['Money'] }]);
    expect(fs.realpathSync(`${folder}/..`)).toBe(fs.realpathSync(feedback.file.replace(/[^/]+$/, '')));
  },
);
