import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import {
  ALLOW_TOOLS,
  briefingIn,
  createAgentHome,
  openAgentTerminal,
  recording,
  runAgent,
  runPanel,
  setUpProject,
} from '../../support/agents/index.js';
import { snapshot } from '../../support/cli.js';

const RULE = 'Never add a dependency without asking me.';
const SECOND_RULE = 'Always keep the old cookie name.';
// Copilot then waits for its summary, which it would otherwise race.
const env = { COPILOT_BUFFER_EXHAUSTION_THRESHOLD: '0.02' };

describe.each(['copilot', 'opencode'])('%s, configured only by setup', (agent) => {
  test('takes a session over from Claude Code, and holds it through a compaction and a new conversation', async () => {
    const project = setUpProject(['claude', agent]);
    project.ok('plan', 'set', '--forbid', 'db/**');
    const { root: cwd, home } = project;
    await runPanel({
      ...{ agent: 'claude', cwd, home, prompts: [RULE] },
      script: [recording('ticket add "토큰 교체" --start'), recording('decision add "Use RS256" --why "keys rotate"')],
    });
    project.ok('session', 'new', 'billing');

    const launch = project.launch(agent);
    const terminal = await openAgentTerminal({
      ...launch,
      env: { ...launch.env, ...env },
      // Carryover's own commands must need no approval.
      args: agent === 'copilot' ? ['--allow-tool=write', '--allow-tool=shell(echo)', '--allow-tool=shell(exit)'] : [],
      compactAfter: 4,
      script: [
        { write: { path: project.path('db/schema.sql'), content: 'drop table users;\n' } },
        recording('decision add "Cache the keys" --why "fewer calls"'),
        { shell: 'echo "Error: no such bucket"; exit 3' },
        () => void project.ok('ticket', 'add', 'Added from the board', '--session', 'login'),
        { shell: 'echo before-the-summary' },
        { shell: 'echo after-it' },
        { say: 'All done here.' },
      ],
    });
    try {
      const { model, requests } = terminal;
      await terminal.send(SECOND_RULE);
      await terminal.waitForScreen(/All done here/);
      const { turns } = model;
      expect(briefingIn(turns[0])).toMatch(/In progress: T-001 토큰 교체[^]*D-001 Use RS256/);
      expect(turns[0].text).toContain(RULE);
      expect(turns[1].text).toMatch(/Carryover stopped[^]*db\/schema\.sql/);
      expect(fs.existsSync(project.path('db'))).toBe(false);
      expect(project.json('show', '--session', 'login').decisions[1]).toMatchObject({ by: 'agent' });
      expect(turns[4].text).toContain('Added from the board');

      const woken = requests[model.firstAfterCompaction];
      expect(briefingIn(woken)).toMatch(/Goal: Move login to JWT[^]*D-002 Cache the keys[^]*no such bucket/);
      for (const rule of [RULE, SECOND_RULE]) expect(woken.text).toContain(rule);
      expect(Object.keys(snapshot(home)).filter((file) => path.basename(file) === 'plan.md')).toEqual([]);

      await terminal.send(agent === 'copilot' ? '/clear' : '/new');
      await terminal.send('What is left?');
      const cleared = await terminal.waitForTurn(({ conversationId }) => conversationId !== turns[0].conversationId);
      expect(briefingIn(cleared)).toContain('In progress: T-001 토큰 교체');
      const { findings } = project.json('doctor', { env: { PATH: model.env.PATH } });
      expect(findings.filter((finding) => finding.agent === agent)).toEqual([]);
    } finally {
      await terminal.close();
    }
  });
});

test("Copilot, running a repository's hooks for Claude Code, is not taken for it and is denied nothing", async () => {
  const project = setUpProject([]);
  project.ok('setup', 'claude', '--project');
  createAgentHome({ agent: 'copilot', home: project.home, trustedFolders: [project.root] });
  // Another hook in the same file shows that Copilot does run them.
  const settings = JSON.parse(project.read('.claude/settings.json'));
  settings.hooks.PreToolUse.push({ hooks: [{ type: 'command', command: 'touch ran' }] });
  project.write('.claude/settings.json', JSON.stringify(settings));

  await runAgent({
    ...project.launch('copilot'),
    args: ALLOW_TOOLS.copilot,
    script: [{ shell: 'carryover decision add "Use RS256"' }],
  });
  expect(fs.existsSync(project.path('ran'))).toBe(true);
  expect(project.json('show').decisions).toMatchObject([{ title: 'Use RS256', by: 'agent' }]);
  expect(project.json('conversation', 'list').conversations.filter(({ agent }) => agent === 'claude')).toEqual([]);
  expect(project.ok('activity')).not.toContain('briefing');
});
