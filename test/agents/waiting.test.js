import { expect, onTestFinished, test } from 'vitest';
import { openAgentTerminal, setUpProject } from '../support/agents/index.js';

const NEEDS_APPROVAL = {
  claude: { shell: 'touch made.txt' },
  codex: {
    tool: {
      name: 'exec_command',
      input: { cmd: 'touch made.txt', sandbox_permissions: 'require_escalated', justification: 'May I?' },
    },
  },
};

test.each(['claude', 'codex'])(
  "status gives %s's closing question and its call, until Escape refuses it",
  async (agent) => {
    const project = setUpProject(agent);
    const script = [{ say: 'I have read it.\n\nShall I make the file?' }, NEEDS_APPROVAL[agent]];
    const args = agent === 'claude' ? ['--permission-mode', 'default'] : [];
    const terminal = await openAgentTerminal({ ...project.launch(agent), script, args });
    onTestFinished(() => terminal.close());
    const waiting = () => project.json('status').sessions[0].needs.agents;

    await terminal.send('look at the project');
    await expect.poll(waiting).toMatchObject([{ request: 'look at the project', asks: 'Shall I make the file?' }]);
    await terminal.send('yes please');
    await expect.poll(waiting).toMatchObject([{ waiting: 'approval', asks: 'touch made.txt' }]);
    await terminal.waitForScreen(/1\. Yes/);
    await expect
      .poll(() => {
        // A dialog ignores keys for a moment after it opens.
        if (/1\. Yes/.test(terminal.screen())) terminal.press('Escape');
        return waiting();
      })
      .toEqual([]);
    expect(project.json('conversation', 'list').conversations).toMatchObject([{ running: true, waiting: 'reply' }]);
  },
);
