// @module-tag slow
// Checks the harness itself, with a hook of its own, so that a failure elsewhere points at the product.
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { AGENTS, createAgentHome, openAgentTerminal, runAgent } from '../support/agents/index.js';
import { makeScratchFolder, removeScratchFolder } from '../support/agents/scratch.js';

const HOOK = `const { source } = JSON.parse(require('node:fs').readFileSync(0, 'utf8'));
console.log('hook saw ' + source + ' in ' + process.env.RIG_LABEL);`;
const HOOK_FILES = { codex: '.codex/hooks.json', claude: '.claude/settings.json' };
const ALLOW_TOOLS = { codex: [], claude: ['--permission-mode', 'acceptEdits', '--allowedTools', 'Bash'] };
const FORK = { codex: '/fork', claude: '/branch' };
const RESUME = { codex: (id) => ['codex', 'resume', '--no-daemon', id], claude: (id) => ['claude', '--resume', id] };

function hookedProject(agent) {
  const root = makeScratchFolder('rig');
  onTestFinished(() => removeScratchFolder(root));
  const cwd = path.join(root, '작업 폴더');
  fs.mkdirSync(cwd);
  const home = createAgentHome({ agent, home: path.join(root, 'home'), trustedFolders: [cwd] });
  const hookFile = path.join(home, HOOK_FILES[agent]);
  const hooks = { SessionStart: [{ hooks: [{ type: 'command', command: 'node "$HOME/hook.cjs"' }] }] };
  fs.mkdirSync(path.dirname(hookFile), { recursive: true });
  fs.writeFileSync(hookFile, JSON.stringify({ hooks }));
  fs.writeFileSync(path.join(home, 'hook.cjs'), HOOK);
  return { agent, cwd, home, env: { RIG_LABEL: 'rig' } };
}

describe.each(AGENTS)('the harness for %s', (agent) => {
  test('runs tools, forces a compaction and resumes', async () => {
    const project = hookedProject(agent);
    const note = path.join(project.cwd, 'note.txt');
    const run = await runAgent({
      ...project,
      args: ALLOW_TOOLS[agent],
      compactAfter: 3,
      script: [
        { shell: 'echo sum=$((20 + 3))' },
        { write: { path: note, content: 'draft\n' } },
        () => ({ edit: { path: note, from: 'draft', to: '완료' } }),
        { say: 'All set.' },
      ],
    });
    expect(run.code, run.stderr).toBe(0);
    expect(run.stdout).toContain('All set.');
    expect(run.turns[0].text).toContain('hook saw startup in rig');
    expect(run.turns[1].text).toContain('sum=23');
    expect(fs.readFileSync(note, 'utf8')).toBe('완료\n');
    expect(run.requests[run.firstAfterCompaction].text).toContain('hook saw compact in rig');
    expect(run.requests[run.firstAfterCompaction].text).not.toContain('sum=23');

    const resumed = await runAgent({ ...project, command: RESUME[agent](run.conversationId) });
    expect(resumed.conversationId, resumed.stderr).toBe(run.conversationId);
    expect(resumed.turns[0].text).toContain('hook saw resume in rig');
  });

  test('keeps two runs on one HOME apart, and plays a subagent', async () => {
    const project = hookedProject(agent);
    const [left, right] = await Promise.all([
      runAgent({
        ...project,
        env: { RIG_LABEL: 'left' },
        script: [{ subagent: 'Count.' }],
        subagentScript: [{ say: 'Counted to nine.' }],
      }),
      runAgent({ ...project, env: { RIG_LABEL: 'right' } }),
    ]);
    expect(left.turns.at(-1).text).toContain('Counted to nine.');
    expect(left.turns[0].text).toContain('hook saw startup in left');
    expect(right.turns.map(({ text }) => text.includes('hook saw startup in right'))).toEqual([true]);
  });

  test('fails the run when a step throws', async () => {
    const script = [() => expect('a step').toBe('failing')];
    await expect(runAgent({ ...hookedProject(agent), script })).rejects.toThrow('failing');
  });

  test('drives the interactive interface through /compact, a fork and /clear', async () => {
    const terminal = await openAgentTerminal({ ...hookedProject(agent), script: [{ say: 'Hello from the script.' }] });
    onTestFinished(terminal.close);
    const ask = async (prompt) => {
      await terminal.send(prompt);
      return terminal.waitForTurn(({ text }) => text.includes(prompt));
    };

    const first = await ask('첫 번째 요청');
    expect(first.text).toContain('hook saw startup in rig');
    await terminal.waitForScreen(/Hello from the script\./);

    await terminal.send('/compact');
    expect((await ask('After compacting')).text).toContain('hook saw compact in rig');

    await terminal.send(FORK[agent]);
    const forked = await ask('After forking');
    expect(forked.text).toContain('hook saw fork in rig');
    expect(forked.conversationId).not.toBe(first.conversationId);

    await terminal.send('/clear');
    const cleared = await ask('After clearing');
    expect(cleared.text).toContain('hook saw clear in rig');
    expect(cleared.conversationId).not.toBe(forked.conversationId);
  });
});
