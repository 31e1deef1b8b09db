import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import {
  AGENTS,
  ALLOW_TOOLS,
  briefingIn,
  createAgentHome,
  recording,
  runAgent,
  runPanel,
  setUpProject,
} from '../support/agents/index.js';

const recordAll = (word) => [
  recording(`ticket add "${word} 토큰 교체"`),
  recording('ticket start T-001'),
  recording(`decision add "Use ${word} keys" --why "they rotate"`),
  recording(`failure add "Cache ${word} in memory" --why "lost at restart"`),
];

describe.each(AGENTS)('%s', (agent) => {
  test('two sessions at once each wake from a compaction with their own records only', async () => {
    const project = setUpProject(agent);
    project.ok('session', 'new', 'billing', '--goal', 'Charge late fees');
    const sides = [
      { session: 'login', goal: 'Move login to JWT', word: 'maple', other: /birch|late fees/ },
      { session: 'billing', goal: 'Charge late fees', word: 'birch', other: /maple|JWT/ },
    ];
    const runs = await Promise.all(
      sides.map(({ session, word }) =>
        runAgent({ ...project.launch(agent, session), script: recordAll(word), compactAfter: 4 }),
      ),
    );
    sides.forEach(({ goal, word, other }, side) => {
      const { code, stderr, requests, firstAfterCompaction } = runs[side];
      expect(code, stderr).toBe(0);
      const briefing = briefingIn(requests[firstAfterCompaction]);
      expect(briefing).toContain(`Goal: ${goal}`);
      expect(briefing).toContain(`In progress: T-001 ${word} 토큰 교체`);
      expect(briefing).toContain(`D-001 Use ${word} keys | why: they rotate`);
      expect(briefing).toContain(`F-001 Cache ${word} in memory | why: lost at restart`);
      for (const { text } of requests) expect(text).not.toMatch(other);
      for (const { text } of requests) expect(text).not.toContain('has just changed this session');
    });

    const again = project.launch(agent, 'billing');
    expect(again.command).toContain(runs[1].conversationId);
    // The conversation's own binding outranks the terminal's variable, as after /resume.
    const resumed = await runAgent({ ...again, env: { CARRYOVER_SESSION: 'login' } });
    expect(resumed.conversationId).toBe(runs[1].conversationId);
    expect(briefingIn(resumed.turns[0])).toContain('In progress: T-001 birch');
    expect(resumed.turns[0].text).not.toContain('maple');
  });

  test.each(['subfolder', 'worktree'])('started by hand in a %s, it is briefed and can record', async (place) => {
    const project = setUpProject(agent, { files: { 'src/app.js': '' } });
    project.git('add', 'src');
    project.git('commit', '-qm', 'Start');
    const cwd = place === 'subfolder' ? project.path('src') : path.join(project.scratch, 'tree');
    if (place === 'worktree') project.git('worktree', 'add', '-q', cwd);
    project.ok('use', 'login', { cwd });
    createAgentHome({ agent, home: project.home, trustedFolders: [cwd] });

    const run = await runAgent({ agent, cwd, home: project.home, script: [recording('ticket add "From afar"')] });
    expect(briefingIn(run.turns[0])).toContain('Goal: Move login to JWT');
    expect(project.json('show').tickets).toMatchObject([{ title: 'From afar' }]);
    expect(fs.existsSync(path.join(cwd, 'store'))).toBe(false);
  });

  test('a model that records nothing wakes with the request, its files and what failed', async () => {
    const project = setUpProject(agent, { files: { 'deploy.sh': 'echo "Error: no such bucket"; exit 3\n' } });
    const run = await runPanel({
      ...project.launch(agent),
      args: ALLOW_TOOLS[agent],
      prompts: ['만료된 쿠키를 교환해 줘. export API_KEY=sk-live-4f9a8b7c6d5e4f3a'],
      compactAfter: 3,
      script: [
        { write: { path: project.path('src/cookie.js'), content: 'export {};\n' } },
        { shell: 'echo "export {};" > src/jar.js' },
        { shell: 'sh deploy.sh' },
      ],
    });
    const briefing = briefingIn(run.requests[run.firstAfterCompaction]);
    expect(briefing).toContain('만료된 쿠키를 교환해 줘. export API_KEY=[masked]');
    expect(briefing).toContain('src/jar.js, src/cookie.js');
    expect(briefing).toContain('sh deploy.sh | Error: no such bucket');
    expect(project.ok('activity', '--json')).not.toContain('sk-live');

    // It says "Done." to the reminder too, and is let go.
    const reminded = run.turns.filter(({ text }) => text.includes('you changed files and recorded nothing'));
    expect(reminded).toEqual([run.turns.at(-1)]);
  });
});
