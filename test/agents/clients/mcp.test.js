import fs from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { openAgentTerminal, runAgent, setUpProject } from '../../support/agents/index.js';
import { writeFiles } from '../../support/cli.js';

const launcherOf = ({ home }) => path.join(home, '.carryover/bin/carryover');

/** As docs/agents.md gives it. Each returns the flags that the run needs. */
const CONFIGURE = {
  codex(project) {
    const lines = [
      '[mcp_servers.carryover]',
      `command = "${launcherOf(project)}"`,
      'args = ["mcp"]',
      'env_vars = ["CARRYOVER_SESSION"]',
      'default_tools_approval_mode = "approve"',
    ];
    fs.appendFileSync(path.join(project.home, '.codex/config.toml'), `\n${lines.join('\n')}\n`);
    return [];
  },
  claude(project) {
    addServer(project, '.claude.json');
    return ['--allowedTools', 'mcp__carryover'];
  },
  gemini(project) {
    addServer(project, '.gemini/settings.json', { trust: true });
    return [];
  },
};

function addServer(project, file, more) {
  const mcpServers = { carryover: { command: launcherOf(project), args: ['mcp'], ...more } };
  const settings = JSON.parse(project.read(path.join(project.home, file)));
  writeFiles(project.home, { [file]: JSON.stringify({ ...settings, mcpServers }) });
}

/** Codex is shown only a skill's name. */
const SKILL = { codex: /^- carryover\b/m, claude: /Keep a long job's tickets/, gemini: /Keep a long job's tickets/ };

const decide = (title) => ({
  mcp: { server: 'carryover', tool: 'decision', args: { action: 'add', input: { title, why: 'they rotate' } } },
});

test.each(Object.keys(CONFIGURE))(
  '%s finds the skill, and records through MCP as its own conversation',
  async (agent) => {
    const project = setUpProject(agent);
    const args = CONFIGURE[agent](project);
    project.ok('skill', 'install', agent);
    const run = await runAgent({ ...project.launch(agent), args, script: [decide('단풍 키를 쓴다')] });
    expect(run.code, run.stderr).toBe(0);
    expect(project.json('show').decisions).toMatchObject([{ id: 'D-001', title: '단풍 키를 쓴다', by: 'agent' }]);
    expect(run.turns[0].text).toMatch(SKILL[agent]);
    expect(run.turns[0].text).toContain('retrospective-analyst');
    expect(run.turns[1].text).toContain('D-001');
    // Only its own write is not told to it.
    expect(run.turns[1].text).not.toContain('has just changed this session');
    expect(project.json('conversation', 'list').conversations).toHaveLength(1);
  },
);

test("after Claude Code's /clear, the server follows the new conversation", async () => {
  const project = setUpProject('claude');
  project.ok('session', 'new', 'billing');
  const args = CONFIGURE.claude(project);
  const terminal = await openAgentTerminal({ ...project.launch('claude'), args });
  onTestFinished(terminal.close);
  await terminal.send('/clear');
  terminal.model.addSteps(({ conversationId }) => {
    project.ok('conversation', 'move', conversationId, 'billing');
    return decide('Bill monthly');
  });
  await terminal.send('Decide');
  await terminal.waitForTurn(({ text }) => text.includes('D-001'));
  expect(project.json('show', '--session', 'billing').decisions).toHaveLength(1);
  expect(project.json('show', '--session', 'login').decisions).toEqual([]);
});
