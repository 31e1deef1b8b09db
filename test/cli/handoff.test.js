import fs from 'node:fs';
import { expect, test } from 'vitest';
import { conversation, projectWithSession, read, shell, write } from '../support/hooks.js';

const HANDOFF = 'store/login/handoff.md';
const REASONING = /SECRET-\w+/;

/** An implementer that has left a trace of its reasoning in every kind of record. */
function afterWork(settings = {}) {
  const files = {
    '.carryover.json': JSON.stringify(settings),
    'specs/login.md': 'Status: approved\n\nTokens last 15 minutes.\n',
    'src/sign.js': 'one\n',
  };
  const project = projectWithSession([['plan', 'set', '--gate', 'test=false', '--budget-actions', '18']], {
    files,
    git: true,
  });
  project.git('add', '.');
  project.git('commit', '-qm', 'first');
  const agent = conversation(project);
  agent.start();
  agent.prompt('Please do the SECRET-prompt thing with the login tokens');
  agent.use(write('src/sign.js', 'two\n'), () => project.write('src/sign.js', 'two\n'));
  agent.run('pin', 'specs/login.md', '--reason', 'SECRET-reason');
  agent.run('fact', 'add', 'SECRET-fact', '--source', 'src/sign.js');
  agent.run('decision', 'add', 'SECRET-choice', '--path', 'src/**', '--avoid', 'three');
  agent.run('hypothesis', 'set', 'SECRET-guess');
  agent.run('hypothesis', 'discard', '--why', 'SECRET-why');
  agent.run('progress', 'add', '--next', 'SECRET-next');
  return { project, agent };
}

test('the handoff is the checkpoint, in the file and as JSON, and holds no prompt', () => {
  const { project } = afterWork();
  project.run('gate', 'run');
  const handoff = project.json('handoff');
  expect(handoff).toMatchObject({
    inputs: expect.arrayContaining([
      'Goal: Move login to JWT',
      expect.stringMatching(/specs\/login.md \(approved-spec, hash sha256/),
    ]),
    facts: [expect.stringMatching(/SECRET-fact \(src\/sign.js, hash sha256:\w+\)/)],
    changes: [expect.stringMatching(/^src\/sign.js/)],
    checks: expect.arrayContaining([expect.stringMatching(/^test: failed .* reproduce: false/)]),
    discarded: ['F-001 SECRET-guess | why: SECRET-why'],
    next: ['SECRET-next', 'Pass the gate test: false'],
    budget: ['actions: 17/18'],
  });
  expect(project.read(HANDOFF)).toContain(handoff.text);
  expect(handoff.text).not.toContain('SECRET-prompt');
});

test('it is written before a compaction and every so many calls, and never over an edit by hand', () => {
  const project = projectWithSession([], { files: { '.carryover.json': '{"handoffEvery":2}' } });
  const agent = conversation(project);
  agent.start();
  const isWritten = () => [agent.after(read('a.txt')), fs.existsSync(project.path(HANDOFF))][1];
  expect([isWritten(), isWritten()]).toEqual([false, true]);

  project.write(HANDOFF, project.read(HANDOFF).replaceAll('\n', '\r\n'));
  project.ok('failure', 'add', 'Polling', '--why', 'too slow');
  agent.send('PreCompact');
  expect(project.read(HANDOFF)).toContain('F-001 Polling');

  const own = '# 인계\n\n## 폐기한 가설\n- 쿠키를 그대로 쓰기: 도메인이 다르다\n\n## 다음 행동\n1. 헤더를 확인한다\n';
  project.write(HANDOFF, own);
  agent.send('PreCompact');
  expect(project.ok('handoff')).toContain('is left alone');
  expect(project.read(HANDOFF)).toBe(own);
  expect(project.read('store/login/handoff.generated.md')).toContain('F-001 Polling');
  expect(agent.start('compact').context).toContain(
    '- discarded: 쿠키를 그대로 쓰기: 도메인이 다르다\n- next: 헤더를 확인한다',
  );
});

test("steps go on top of the session's own section of an adopted file, and nothing else there changes", () => {
  const file = '.specops/session-progress.md';
  const text =
    '<!-- active-fid: 20260301-cart -->\r\n# Session Progress\r\n\r\n## 20260301-cart · 장바구니\r\n- 2026-03-01 10:00 /plan 완료\r\n\r\n' +
    '## 20260210-login · 로그인\r\n- 2026-02-10 09:00 /specify 완료 (spec.md)\r\n';
  const project = projectWithSession([], { files: { [file]: text, '.specops/20260210-login/spec.md': '# Spec\n' } });
  expect(project.json('adopt', file)).toMatchObject({ kind: 'steps', section: '20260210-login' });
  const { title } = project.json('step', 'plan', 'DONE', 'plan.md');
  expect(title).toMatch(/^\d{4}-\d\d-\d\d \d\d:\d\d \/plan DONE \(plan\.md\)$/);
  expect(project.read(file)).toBe(text.replace('- 2026-02-10', `- ${title}\r\n$&`));
  expect(project.json('show').steps.map(({ command }) => command)).toEqual(['/plan', '/specify']);
  expect(project.ok('brief')).toContain('.specops/20260210-login/spec.md');

  expect(project.json('adopt', file, '--as', 'steps', '--session', 'other').section).toBe('20260301-cart');
  project.ok('adopt', file, '--undo', '--session', 'other');
  expect(project.read('store/other/PLANS.md')).not.toContain('steps');
});

test('the next step and the budget of a handoff written by hand are briefed', () => {
  const project = projectWithSession();
  project.write(HANDOFF, '## Next Step\r\nAdd OAuth\r\n\r\n## 남은 예산\r\n- actions: 3/9\r\n');
  expect(project.ok('brief')).toContain('- next: Add OAuth\n- budget: actions: 3/9\n');
});

test('dispatch gives paths only, and points the next implementer to the review', () => {
  const { project } = afterWork();
  const dispatch = (role) => project.json('dispatch', '--role', role, '--agent', 'codex', '--print');
  const { command, env, resumes } = dispatch('evaluator');
  expect([env.CARRYOVER_ROLE, resumes]).toEqual(['evaluator', undefined]);
  expect(command.at(-1).split('\n')).toEqual([
    ...['Role: evaluator', 'Contract:', '- store/login/PLANS.md', '- specs/login.md'],
    ...['Files to judge:', '- src/sign.js', 'Write your review to:', '- store/login/review.md'],
  ]);
  project.write('store/login/review.md', 'FAIL\n');
  const { prompt } = dispatch('implementer');
  expect(prompt).toContain(`Read first:\n- store/login/review.md\n- ${HANDOFF}\n`);
  expect(prompt).not.toMatch(REASONING);
  expect(project.ok('brief')).toContain('store/login/review.md');
});

test("an evaluator learns nothing of the implementer's reasoning from any hook or action", () => {
  const { project, agent } = afterWork();
  const env = { CARRYOVER_ROLE: 'evaluator' };
  const evaluator = conversation(project, { id: 'judge', env });
  const heard = [evaluator.start(), evaluator.prompt('Judge it')];
  agent.run('failure', 'add', 'SECRET-late', '--why', 'no', '--command', 'make it', '--path', 'src/**');
  for (const tool of [
    read('src/sign.js'),
    shell('make it'),
    write('src/sign.js', 'three'),
    read('store/login/PLANS.md'),
  ])
    heard.push(evaluator.use(tool));
  heard.push(evaluator.send('SubagentStart', { agent_id: 's', agent_type: 'Explore' }), evaluator.send('PreCompact'));
  heard.push(evaluator.start('compact'), evaluator.stop(), evaluator.run('brief', '--json', '--conversation', 'c1'));
  heard.push(project.ok('brief', '--json', { env }));
  expect(heard[0].context).toMatch(/Move login to JWT[^]*store\/login\/review\.md[^]*specs\/login\.md/);
  expect(JSON.stringify(heard)).not.toMatch(REASONING);

  for (const words of [['show'], ['search', 'SECRET'], ['handoff'], ['activity'], ['evidence', 'list']])
    expect(() => evaluator.run(...words)).toThrow('is not for an evaluator');
  for (const tool of [
    read(project.path(HANDOFF)),
    shell('cd store && cat login/FAILURES.md'),
    shell('rg why store/login'),
    { tool_name: 'Grep', tool_input: { pattern: 'why', path: project.path('store/login') } },
  ])
    expect(evaluator.before(tool).block).toContain("is the implementer's");
});

test("a reviewing subagent is isolated too, and may not inherit its parent's history", () => {
  const { project, agent } = afterWork();
  const reviewer = { agent_id: 'r', agent_type: 'code-reviewer' };
  expect(agent.send('SubagentStart', { agent_id: 'h', agent_type: 'helper' }).context).toMatch(REASONING);
  expect(agent.send('SubagentStart', reviewer).context).not.toMatch(REASONING);
  for (const tool of [shell('~/.carryover/bin/carryover -C . brief'), { tool_name: 'mcp__carryover__session' }])
    expect(agent.before(tool, reviewer).block).toContain('a reviewer may run only');
  expect(agent.before(shell('carryover gate check'), reviewer)).toEqual({});

  const codex = conversation(project, { agent: 'codex', id: 'c2' });
  codex.start();
  const spawn = (input) => codex.before({ tool_name: 'collaborationspawn_agent', tool_input: input }).block;
  expect(spawn({ task_name: 'review_login' })).toContain('fork_turns');
  expect(spawn({ task_name: 'review_login', fork_turns: 'none' })).toBeUndefined();
  expect(spawn({ task_name: 'preview_page' })).toBeUndefined();
});
