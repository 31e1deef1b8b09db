import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { copilotProtocol } from '../../../src/agents/copilot/protocol';
import { writeFiles } from '../../support/cli.js';
import { conversationInProcess, projectInProcess } from '../../support/inProcess.js';

const RULE = 'Never add a dependency without asking me.';
const timestamp = '2026-01-02T03:04:05.000Z';

/** The agents that tell of a compaction only before it, with payloads as their makers document them. */
const HARNESSES = {
  "Copilot's CLI": {
    agent: 'copilot',
    fields: { timestamp },
    events: ['SessionStart', 'UserPromptSubmit', 'PreCompact', 'PreToolUse', 'PostToolUse'],
    write: (file) => ({ tool_name: 'Write', tool_input: { path: file, file_text: 'x' } }),
    shell: (command) => ({ tool_name: 'Bash', tool_input: { command } }),
  },
  "VS Code's Local harness": {
    agent: 'copilot',
    fields: { timestamp },
    events: ['SessionStart', 'UserPromptSubmit', 'PreCompact', 'PreToolUse', 'PostToolUse'],
    write: (filePath) => ({ tool_name: 'create_file', tool_input: { filePath, content: 'x' } }),
    shell: (command) => ({ tool_name: 'run_in_terminal', tool_input: { command } }),
  },
  Cursor: {
    agent: 'cursor',
    fields: { conversation_id: 'c1', cursor_version: '3.0' },
    events: ['sessionStart', 'beforeSubmitPrompt', 'preCompact', 'preToolUse', 'postToolUse'],
    write: (file) => ({ tool_name: 'Write', tool_input: { file_path: file, content: 'x' } }),
    shell: (command) => ({ tool_name: 'Shell', tool_input: { command } }),
  },
};

async function prompted({ agent, fields, events }) {
  const project = await projectInProcess();
  await project.act('plan set', { forbid: ['db/**'] });
  const chat = conversationInProcess(project, { agent });
  const [start, prompt, compact, before, after] = events.map(
    (name) => (more) => chat.send(name, { ...fields, ...more }),
  );
  expect((await start({ source: 'new' })).context).toContain('Goal: Move login to JWT');
  await prompt({ prompt: RULE });
  return { project, prompt, compact, before, after };
}

describe.each(Object.entries(HARNESSES))('in %s', (_, harness) => {
  const { write, shell } = harness;

  test.each([write('src/a.js'), shell('echo 1 > src/a.js')])(
    'the first edit after each compaction waits for the briefing: $tool_name',
    async (call) => {
      const { compact, before } = await prompted(harness);
      expect(await before(call)).toEqual({});
      for (let round = 0; round < 2; round++) {
        await compact();
        const { block } = await before(call);
        expect(block).toMatch(/held this edit back[^]*Goal: Move login to JWT[^]*Never add a dependency/);
        expect(await before(call)).toEqual({});
      }
    },
  );

  test('a call that edits nothing goes through and brings the briefing, once', async () => {
    const { compact, before, after } = await prompted(harness);
    await compact();
    const replies = [await before(shell('ls')), await after(shell('ls')), await before(write('src/a.js'))];
    expect(replies.filter(({ block }) => block)).toEqual([]);
    expect(replies.filter(({ context }) => context?.includes(RULE))).toHaveLength(1);
  });

  test('a forbidden edit is stopped as such, with the briefing if that is owed', async () => {
    const { compact, before } = await prompted(harness);
    await compact();
    expect((await before(write('db/a.sql'))).block).toMatch(/db\/a\.sql[^]*Goal: Move login to JWT/);
  });
});

test("in Copilot's CLI, every edit of the reply that the briefing came with is held", async () => {
  const harness = HARNESSES["Copilot's CLI"];
  const { project, compact, before } = await prompted(harness);
  vi.stubEnv('COPILOT_HOME', project.home);
  onTestFinished(() => vi.unstubAllEnvs());
  const reply = (messageId) =>
    writeFiles(project.home, {
      'session-state/c1/events.jsonl': JSON.stringify({ type: 'assistant.message', data: { messageId } }),
    });
  await compact();
  reply('m1');
  expect((await before(harness.shell('ls'))).context).toContain('Goal: Move login to JWT');
  for (const file of ['a.js', 'b.js']) expect((await before(harness.write(file))).block).toContain('held this edit');
  reply('m2');
  for (const file of ['a.js', 'b.js']) expect(await before(harness.write(file))).toEqual({});
});

describe("Copilot's plan.md", () => {
  test.each([
    ['that is missing', undefined],
    ['that is empty', ''],
    ['of its own', '# Plan\r\n- step'],
  ])('%s carries the briefing into the summary, and is put back', async (_, own) => {
    const { project, compact } = await prompted(HARNESSES["Copilot's CLI"]);
    const folder = path.join(project.home, '.copilot/session-state/c1');
    writeFiles(folder, { 'events.jsonl': '', ...(own !== undefined && { 'plan.md': own }) });
    const plan = () => (fs.existsSync(`${folder}/plan.md`) ? fs.readFileSync(`${folder}/plan.md`, 'utf8') : undefined);

    await compact({ trigger: 'manual', transcript_path: `${folder}/events.jsonl` });
    expect(plan()).toBe(own);
    expect(await compact({ trigger: 'auto', transcript_path: `${folder}/events.jsonl` })).toEqual({});
    expect(plan()).toMatch(/Goal: Move login to JWT[^]*Never add a dependency/);
    copilotProtocol.tidy({ conversation: 'c1' }, project.env);
    expect(plan()).toBe(own);
  });
});
