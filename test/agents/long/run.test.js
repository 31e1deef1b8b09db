import fs from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { briefingIn, startScriptedModel } from '../../support/agents/index.js';
import { boardOfThree, THREE_TICKETS } from '../../support/run.js';

async function setUp(agent, scriptOf) {
  const project = boardOfThree(agent);
  const model = await startScriptedModel({ agent, cwd: project.root, home: project.home, script: scriptOf(project) });
  onTestFinished(model.close);
  // Codex has no way to trust a hook but its own dialog.
  const flags = agent === 'codex' ? ['--', '--dangerously-bypass-hook-trust'] : [];
  const run = (words = flags) => project.start('run', '--agent', agent, '--commit', ...words, { env: model.env });
  return { project, model, run };
}

async function runThrough(agent) {
  const { project, model, run } = await setUp(agent, THREE_TICKETS);
  const { code, stdout, stderr } = await run();
  model.throwIfScriptFailed();

  expect(stdout, stderr).toContain('2 of 3 tickets done');
  expect(code).toBe(1);
  expect(project.json('ticket', 'list').tickets).toMatchObject([
    { id: 'T-003', status: 'blocked', reason: 'Which colour should it have?' },
    { id: 'T-001', status: 'done' },
    { id: 'T-002', status: 'done' },
  ]);
  const second = model.turns.find(({ text }) => text.includes('An earlier try'));
  expect(second.text).toContain('the gate test failed: Error: expected 4, got 5');
  expect(second.text).not.toMatch(/FIRST-TRY/);
  expect(briefingIn(second)).toContain('Move login to JWT');
  expect(second.text).toContain('Keep every answer short');
  // The agent ran the gate by itself, with no flag from the person.
  expect(model.turns.some(({ text }) => text.includes('The sum is right'))).toBe(true);
  expect(project.git('log', '--format=%s', '--name-only', '-2')).toBe(
    'Say so\n\nsaid.txt\nAdd two and two\n\nsum.txt\n',
  );
  expect(project.ok('said')).not.toContain('unattended');
  const [folder] = fs.readdirSync(project.path('store/login/temps')).filter((name) => name.startsWith('run-'));
  expect(project.read(path.join('store/login/temps', folder, 'T-001-try-1.log'))).toContain('FIRST-TRY');
}

test.each(['claude', 'codex', 'copilot'])('%s runs a board of three tickets through', runThrough);
test.each(['gemini', 'opencode'])('%s runs a board of three tickets through', { tags: ['slow'] }, runThrough);

test('Claude Code is refused a command, is killed in mid-ticket, and then is not signed in', async () => {
  const { project, model, run } = await setUp('claude', () => [
    { shell: 'python3 -c "print(1)"' },
    { say: 'I may not.' },
    // It is reminded once that its ticket is still in progress.
    { say: 'I still may not.' },
    ({ text }) => ({ write: { path: project.path('half.txt'), content: String(text.length) } }),
    () => new Promise(() => killed.child.kill('SIGKILL')),
    { error: 401 },
  ]);
  const killed = run();
  await killed;
  expect(project.json('ticket', 'show', 'T-001').reason).toContain('permission was refused for: python3');
  expect(project.json('ticket', 'show', 'T-003').status).toBe('doing');

  expect((await run()).stdout).toContain('Claude Code is not signed in');
  model.addSteps({ shell: '~/.carryover/bin/carryover ticket done T-003' });
  expect((await run()).stdout).toMatch(/T-003 Paint it: done on try 1, commit/);
  expect(project.git('show', '--format=', '--name-only')).toBe('half.txt\n');
});

test('Codex is not started while it would skip the hooks, and stops at a rate limit', async () => {
  const { model, run } = await setUp('codex', () => [{ error: 429 }]);
  expect((await run([])).stderr).toMatch(/hooks would not fire[^]*Trust all and continue/);
  expect(model.requests).toEqual([]);
  expect((await run()).stdout).toContain('Codex has hit a rate limit');
});
