// @module-tag slow
import { expect, test } from 'vitest';
import { AGENTS, briefingIn, recording, runAgent, setUpProject } from '../../support/agents/index.js';
import { RECORDS, timesIn, typeEarlier } from '../recorded-project.js';

test('ten compactions and a switch of agent lose nothing essential, and the briefing stays in its size', async () => {
  const project = setUpProject(AGENTS);
  for (const command of RECORDS) project.ok(...command);
  project.ok('decision', 'edit', 'D-001', '--pinned');
  typeEarlier(project, 'Exchange the old cookies');
  for (let round = 1; round <= 10; round++) {
    const agent = AGENTS[round <= 5 ? 0 : 1];
    const long = `because ${'아주 긴 이유 '.repeat(40)}`;
    const { requests, firstAfterCompaction } = await runAgent({
      ...project.launch(agent),
      prompt: 'Go on.',
      script: [
        recording(`decision add "Choice ${round}" --why "${long}"`),
        recording(`failure add "Dead end ${round}" --why "${long}"`),
      ],
      compactAfter: 2,
    });
    const briefing = briefingIn(requests[firstAfterCompaction]);
    const essentials = ['Move login to JWT', 'In progress: T-001', 'db/**', 'Use JWT', 'Exchange the old cookies'];
    for (const text of [...essentials, `Choice ${round} `, `Dead end ${round} `])
      expect(briefing, `round ${round}`).toContain(text);
    expect(Buffer.byteLength(briefing)).toBeLessThanOrEqual(6000);
    expect(timesIn(requests[firstAfterCompaction], 'Carryover session "login"')).toBe(1);
  }
});
