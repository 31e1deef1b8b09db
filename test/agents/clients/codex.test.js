import { expect, onTestFinished, test } from 'vitest';
import { openAgentTerminal, setUpProject } from '../../support/agents/index.js';

test("doctor follows Codex's trust, and an answer that comes later becomes a decision", async () => {
  const project = setUpProject('codex');
  const faults = () =>
    JSON.parse(project.run('doctor', '--json').stdout).findings.flatMap(({ level, code }) =>
      level === 'fault' ? code : [],
    );
  expect(faults()).toEqual(['hooks-untrusted']);

  const questions = [{ title: '어느 "저장소"?', options: ['SQLite', 'Postgres'] }];
  let letGo;
  const answered = new Promise((resolve) => (letGo = resolve));
  const terminal = await openAgentTerminal({
    ...project.launch('codex'),
    // The form closes with the turn, so the model holds its next reply.
    script: [{ tool: { name: 'request_user_input_async', input: { questions }, direct: true } }, () => answered],
  });
  onTestFinished(terminal.close);
  // No hook has fired yet, so this is from the config alone.
  expect(faults()).toEqual([]);

  await terminal.send('Pick a store for the tokens');
  await terminal.waitForScreen(/to answer/);
  terminal.press('S-Left');
  await terminal.waitForScreen(/› 1\. SQLite/);
  terminal.press('Down', 'Enter');
  await terminal.waitForScreen(/^(?![^]*enter submit)/);
  letGo();
  await terminal.waitForTurn(({ text }) => text.includes("recorded the user's answer as D-001"));
  expect(project.json('show').decisions).toMatchObject([{ title: '어느 "저장소"? → Postgres', by: 'user' }]);
  await expect
    .poll(() => project.ok('brief'))
    .toContain("The user's last request (already answered):\n- Pick a store for the tokens\n");
});
