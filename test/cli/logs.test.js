import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { snapshot, writeFiles } from '../support/cli.js';
import { conversation, projectWithSession, shell, write } from '../support/hooks.js';

const logsOf = (project, session = 'login') => project.json('log', 'list', '--session', session).logs;
const briefOf = (project, session = 'login') => project.ok('brief', '--session', session);
const claudeLogs = ({ home, root }) =>
  path.join(home, '.claude/projects', root.replace(/[^a-zA-Z\d]/g, '-'), 'memory/sessions');
const commit = (project, message) => project.git('commit', '--allow-empty', '-qm', message);

const FOREIGN = {
  'INDEX.md': '# Sessions\n\n- 2025-02-03_0900 — Arena rebuilt. 4 commits\n',
  '2025-02-03_0900.md':
    '# 2025-02-03 09:00\n\n## What I did\n- Rebuilt the arena\n\n## What I discovered (non-obvious)\n- Bones are scaled twice\n\n' +
    "## Failed attempts (don't repeat)\n- **Unshaded ticker**: it loses the glow\n\n## Next up\n- Retarget boss.gd\n\n## Files changed\n- `arena.gd`\n",
};

describe('wrap', () => {
  test('keeps the next step that was recorded just before it, and writes no secret', () => {
    const project = projectWithSession([['progress', 'add', '--next', 'Rotate in src/refresh.ts']]);
    const secret = 'API_KEY=s3cr3t-value';
    project.ok('wrap', '--did', `Ran with ${secret}`, '--discovered', `It needs ${secret}`);
    expect(logsOf(project)[0]).toMatchObject({
      summary: 'Ran with API_KEY=[masked]',
      next: ['Rotate in src/refresh.ts'],
    });
    expect(project.read('store/login/handoff.md')).toContain('1. Rotate in src/refresh.ts');
    expect(briefOf(project).match(/Rotate in/g)).toHaveLength(1);
    expect(JSON.stringify(snapshot(project.path('store/login')))).not.toContain('s3cr3t');
  });

  test('writes the five sections, the index, the progress entry and the handoff', () => {
    const project = projectWithSession([['ticket', 'add', 'Login endpoint']], { git: true });
    commit(project, 'Start');
    project.ok('wrap', '--did', 'Set up');
    const agent = conversation(project);
    agent.start();
    agent.prompt('My private reason for all this');
    agent.use(write('src/login.ts', 'x'));
    agent.run('ticket', 'done', 'T-001');
    agent.run('failure', 'add', 'Token in localStorage', '--why', 'another origin');
    commit(project, 'Add login');
    commit(project, 'Test login');
    const output = agent.run(
      'wrap',
      '--did',
      'Login works',
      '--discovered',
      'The proxy drops big cookies',
      '--next',
      'Rotate in src/refresh.ts',
    );

    const [id] = /^\d{4}-\d\d-\d\d_\d{4}(?:_2)?/.exec(output);
    expect(project.read(`store/login/logs/${id}.md`).replace(/^[^]*?\n## /, '## ')).toBe(
      '## What I did\n\n- Login works\n- ✓ T-001 Login endpoint\n\n' +
        '## What I discovered (non-obvious)\n\n- The proxy drops big cookies\n\n' +
        "## Failed attempts (don't repeat)\n\n- [F-001] Token in localStorage — another origin\n\n" +
        '## Next up\n\n- Rotate in src/refresh.ts\n\n## Files changed\n\n- src/login.ts\n',
    );
    expect(project.read('store/login/logs/INDEX.md')).toMatch(
      new RegExp(`^# INDEX.md\n\n- ${id} — Login works. 2 commits\n- \\S+ — Set up. `),
    );
    expect(project.json('show').progress.at(-1)).toMatchObject({
      done: ['T-001 Login endpoint', 'Login works'],
      next: ['Rotate in src/refresh.ts'],
    });
    expect(project.read('store/login/handoff.md')).toContain('Rotate in src/refresh.ts');
    const tracked = Object.entries(snapshot(project.path('store/login')));
    expect(tracked.filter(([, text]) => text.includes('private reason'))).toEqual([]);

    project.ok('wrap', '--did', 'Nothing more');
    expect(logsOf(project)[0]).toMatchObject({ did: ['Nothing more'], failed: [], files: [], commits: 0 });
  });

  test('adds a progress entry only if there is something to put in it', () => {
    const project = projectWithSession([['ticket', 'add', 'Login endpoint']]);
    const before = project.read('store/login/PROGRESS.md');
    expect(project.ok('wrap')).not.toContain('PROGRESS.md');
    expect(project.read('store/login/PROGRESS.md')).toBe(before);

    project.ok('ticket', 'done', 'T-001');
    project.ok('wrap');
    project.ok('wrap');
    expect(project.json('progress', 'list').progress).toMatchObject([{ done: ['T-001 Login endpoint'] }]);
  });

  test('several at once all survive, each with its line in the index', async () => {
    const project = projectWithSession();
    const results = await Promise.all(
      ['a', 'b', 'c', 'd'].map((name) => project.start('wrap', '--did', `Did ${name}`)),
    );
    expect(results.map(({ code }) => code)).toEqual([0, 0, 0, 0]);
    const logs = logsOf(project);
    expect(logs.map(({ summary }) => summary).sort()).toEqual(['Did a', 'Did b', 'Did c', 'Did d']);
    expect(
      project
        .read('store/login/logs/INDEX.md')
        .match(/(?<=^- )\S+/gm)
        .sort(),
    ).toEqual(logs.map(({ id }) => id).sort());
  });

  test('keeps text as text, in Korean too', () => {
    const project = projectWithSession([], { files: { '.carryover.json': '{"language":"ko"}' } });
    const told = { did: ['# 제목 아님 <!-- 주석 -->'], discovered: ['[ ] a | b: `c`'], next: ['--- 다음'] };
    const { file } = project.json('wrap', ...Object.entries(told).map(([flag, [text]]) => `--${flag}=${text}`));
    expect(project.json('log', 'show')).toMatchObject(told);
    expect(project.read(file)).toContain('## 실패한 시도 (반복 금지)');
    expect(project.run('check').code).toBe(0);
  });
});

describe('the hook', () => {
  test('asks for a wrap, and insists once if the agent stops without it', () => {
    const project = projectWithSession();
    const agent = conversation(project);
    agent.start();
    expect(agent.prompt('마무리 단계의 버그를 고쳐줘')).toEqual({});
    expect(agent.prompt('오늘은 여기서 마무리하자').context).toContain('wrap --did');
    expect(agent.stop().block).toContain('no log is written yet');
    expect(agent.stop({ stop_hook_active: true })).toEqual({});

    agent.prompt('wrap up');
    agent.run('wrap', '--did', 'All of it');
    expect(agent.stop()).toEqual({});
    expect(briefOf(project)).not.toContain('last request');

    project.write('.carryover.json', '{"wrapPhrases":["퇴근"]}');
    expect(agent.prompt('wrap up')).toEqual({});
    expect(agent.prompt('퇴근').context).toContain('wrap --did');
  });

  test('writes a marked log at a compaction and at the end, only if something happened', () => {
    const project = projectWithSession();
    const agent = conversation(project);
    agent.start();
    agent.prompt('Explain the code');
    agent.send('PreCompact');
    expect(fs.existsSync(project.path('store/login/logs'))).toBe(false);

    agent.use(write('a.ts', 'x'));
    agent.send('PreCompact');
    agent.send('PreCompact');
    agent.send('PostToolUseFailure', {
      ...shell('deploy --token=abcdef123456'),
      error: 'Exit code 3\nError: no route',
    });
    agent.send('SessionEnd');
    expect(logsOf(project)).toMatchObject([
      { captured: 'end', files: [], failed: [{ command: 'deploy --token=[masked]', why: 'Error: no route' }] },
      { captured: 'compaction', files: ['a.ts'], failed: [] },
    ]);
    expect(project.read('store/login/logs/INDEX.md').match(/\(auto-saved\)/g)).toHaveLength(2);
  });

  test('a wrap takes the place of the compactions before it, and leaves nothing for the end', () => {
    const project = projectWithSession();
    const agent = conversation(project);
    agent.start();
    agent.use(write('a.ts', 'x'));
    agent.send('PreCompact');
    agent.use(write('b.ts', 'x'));
    agent.run('wrap', '--did', 'Both files');
    agent.send('SessionEnd');
    expect(logsOf(project).map(({ files }) => files)).toEqual([['a.ts', 'b.ts'], ['a.ts']]);
    expect(briefOf(project)).not.toContain('(captured)');
  });

  test('briefs the last three logs, and asks only a new conversation for a recap', () => {
    const project = projectWithSession();
    expect(briefOf(project)).not.toMatch(/Last logs|Lessons/);
    for (const n of [1, 2, 3, 4])
      project.ok('wrap', '--did', `Did ${n}`, '--discovered', `Found ${n}`, '--next', `Next ${n}`);
    const agent = conversation(project);
    const { context } = agent.start();
    expect(context.match(/(?:Did|Found|Next) \d/g)).toEqual([
      'Next 4',
      'Did 4',
      'Did 3',
      'Did 2',
      'Found 4',
      'Found 3',
      'Found 2',
    ]);
    expect(context).toContain('Open your first reply with a short recap');
    expect(agent.start('compact').context).toMatch(/Last logs \(log show ID\):\n/);
  });
});

describe('logs that exist already', () => {
  test("in Claude Code's folder, a session reads its own and the unlabelled ones that it adopted", () => {
    const project = projectWithSession([['session', 'new', 'other']], { git: true });
    writeFiles(claudeLogs(project), FOREIGN);
    expect(project.ok('adopt', 'claude', '--as', 'logs', '--session', 'login')).toContain('claude: 1 log');
    project.write('store/other/PLANS.md', `---\nlogs: claude\n---\n${project.read('store/other/PLANS.md')}`);
    project.ok('wrap', '--session', 'login', '--did', 'Login work', '--discovered', 'Login finding');
    project.ok('wrap', '--session', 'other', '--did', 'Other work');

    expect(briefOf(project)).toMatch(
      /Unshaded ticker \| why: it loses the glow[^]*Login work[^]*Rebuilt the arena[^]*Bones are scaled twice/,
    );
    expect(briefOf(project)).not.toContain('Other work');
    expect(briefOf(project, 'other').match(/\w+ work\b(?<!you work|any work)|Unshaded|arena/g)).toEqual(['Other work']);
    expect(project.ok('log', 'list', '--session', 'other')).toContain('1 more there name no session');
    expect(logsOf(project)[1]).toMatchObject({ summary: 'Arena rebuilt', commits: 4 });

    const after = snapshot(claudeLogs(project));
    expect(after['2025-02-03_0900.md']).toBe(FOREIGN['2025-02-03_0900.md']);
    expect(after['INDEX.md']).toMatch(
      /^# Sessions\n\n- \S+ — Other work. 0 commits\n- \S+ — Login work. 0 commits\n- 2025-02-03_0900 — Arena rebuilt. 4 commits\n$/,
    );
    expect(fs.existsSync(project.path('store/login/logs'))).toBe(false);

    project.ok('adopt', claudeLogs(project), '--undo', '--session', 'login');
    expect(project.read('store/login/PLANS.md')).not.toContain('logs');
  });

  test('the only session that points there has the unlabelled ones, and none of a project that shares the folder', () => {
    const project = projectWithSession();
    const namesake = '---\nsession: login\nproject: /elsewhere\n---\n## What I did\n- Not ours\n';
    writeFiles(claudeLogs(project), { ...FOREIGN, '2025-02-04_0900.md': namesake });
    project.write('store/login/PLANS.md', '---\nlogs: claude\n---\n# PLANS.md\n');
    expect(logsOf(project).map(({ id }) => id)).toEqual(['2025-02-03_0900']);
    expect(briefOf(project)).toContain('Retarget boss.gd');
  });

  test('a failed attempt of a log is listed and searched, and becomes a record when it is changed', () => {
    const project = projectWithSession();
    writeFiles(project.path('notes'), FOREIGN);
    project.ok('adopt', 'notes');
    const [{ id }] = project.json('show').failures;
    expect(project.json('search', 'scaled').hits).toMatchObject([{ kind: 'logs', file: 'notes/2025-02-03_0900.md' }]);
    project.ok('failure', 'edit', id, '--title', 'Flat ticker');
    expect(project.json('failure', 'list').failures).toMatchObject([
      { id: 'F-001', title: 'Flat ticker', seen: ['2025-02-03 09:00'] },
    ]);
    project.ok('failure', 'resolve', 'F-001');
    expect(briefOf(project)).not.toContain('ticker');
    expect(snapshot(project.path('notes'))).toEqual(FOREIGN);
  });

  test('a folder outside the project is neither read nor written', () => {
    const project = projectWithSession();
    writeFiles(path.join(project.scratch, 'outside'), FOREIGN);
    project.write('store/login/PLANS.md', '---\nlogs: ../outside\n---\n# PLANS.md\n');
    expect(briefOf(project)).not.toContain('arena');
    expect(project.run('wrap', '--did', 'x')).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('outside the workspace'),
    });
    expect(project.run('check').stdout).toContain('outside the workspace');
    expect(snapshot(path.join(project.scratch, 'outside'))).toEqual(FOREIGN);
  });

  test('among many, one that is edited is read anew', async () => {
    const project = projectWithSession();
    const file = (day) => `store/login/logs/2025-01-${String(day).padStart(2, '0')}_0900.md`;
    for (let day = 1; day <= 25; day++) project.write(file(day), `## Failed attempts\n- Way ${day} — no\n`);
    const titles = () => project.json('failure', 'list').failures.map(({ title }) => title);
    const cache = project.path('store/.carryover/cache');
    const isCached = () =>
      titles() && fs.existsSync(cache) && fs.readdirSync(cache).some((name) => name.startsWith('logs-'));
    await expect.poll(isCached, { timeout: 20_000, interval: 500 }).toBe(true);
    project.write(file(1), '## Failed attempts\n- Way X — no\n');
    fs.rmSync(project.path(file(2)));
    expect(titles().slice(0, 2)).toEqual(['Way X', 'Way 3']);
  });
});
