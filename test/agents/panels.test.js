import { describe, expect, test } from 'vitest';
import { panelPrompt } from '../../src/core/briefing/firstPrompts';
import { AGENTS, briefingIn, recording, runAgent, runPanel, setUpProject } from '../support/agents/index.js';

describe.each(AGENTS)('%s, driven as its panel drives it, with no variable set', (agent) => {
  const started = (project) => ({ agent, cwd: project.root, home: project.home });

  test('is briefed on the only session, also after a compaction, and joins it by recording', async () => {
    const project = setUpProject(agent);
    const conversations = () => project.json('conversation', 'list').conversations;
    const { turns, requests, firstAfterCompaction } = await runPanel({
      ...started(project),
      prompts: ['Never log a token, whatever happens.'],
      compactAfter: 2,
      script: [
        () => void expect(conversations()).toMatchObject([{ agent, session: 'login', reader: true }]),
        recording('ticket add Endpoint --start'),
        recording('ticket list'),
      ],
    });
    expect(briefingIn(turns[0])).toMatch(/Goal: Move login to JWT[^]*use --none/);
    const woken = requests[firstAfterCompaction];
    expect(briefingIn(woken)).toContain('In progress: T-001 Endpoint');
    expect(briefingIn(woken)).not.toContain('use --none');
    expect(woken.text).toContain('Never log a token');

    project.ok('session', 'new', 'billing', '--goal', 'Charge late fees');
    const prompts = [`${panelPrompt('billing', 'carryover use billing')}Start with refunds.`];
    expect(briefingIn((await runPanel({ ...started(project), prompts })).turns[0])).toContain('Charge late fees');
  });

  test('is told nothing of the only session in an unattended run', async () => {
    const { turns } = await runAgent(started(setUpProject(agent)));
    expect(turns[0].text).not.toContain('Move login to JWT');
  });
});
