import { describe, expect, test } from 'vitest';
import { hasWine } from '../../scripts/tools/windows.mjs';
import { underWine } from '../support/windows/wine.js';

// Without Wine, `npm test` says that these were not run, and in CI it fails before it comes here.
describe.runIf(hasWine())("on Windows' Node, under Wine", () => {
  test('a session is recorded, briefed and guarded through the launcher, and survives /clear', () => {
    const seen = underWine(({ fs, path, root, home, ok, hook }) => {
      for (const id of ['로그인', 'other']) ok('session', 'new', id, '--goal', `${id} 목표`);
      const env = { CARRYOVER_SESSION: '로그인' };
      ok('plan', 'set', '--forbid', 'billing\\**', { env });
      ok('ticket', 'add', '토큰 갱신 & "회전" 100%', '--start', { env });
      ok('setup', 'codex');
      const codex = (session_id, hook_event_name, fields, options) =>
        hook('codex', { session_id, hook_event_name, ...fields }, options);
      const shell = (command) => codex('c1', 'PreToolUse', { tool_name: 'Bash', tool_input: { command } });
      const inGitBash = `/c${root.slice(2).replaceAll('\\', '/')}`;
      const claude = (command) =>
        hook(
          'claude',
          { session_id: 'c3', hook_event_name: 'PreToolUse', tool_name: 'Bash', tool_input: { command } },
          { env },
        );
      return {
        start: codex('c1', 'SessionStart', { source: 'startup' }, { env }),
        stops: [
          shell(`Set-Content '${root}\\billing\\a.js' 1`),
          claude(`echo 1 > '${inGitBash}/billing/b.js'`),
          claude(`cd '${root.replaceAll('\\', '/')}/billing' && touch c.js`),
        ],
        cleared: codex('c2', 'SessionStart', { source: 'clear' }),
        faults: fs.existsSync(path.join(home, '.carryover', 'faults.jsonl')),
      };
    });
    const contextOf = (reply) => JSON.parse(reply).hookSpecificOutput.additionalContext;
    expect(seen.start).toMatch(/^[ -~]+$/);
    for (const reply of [seen.start, seen.cleared]) {
      expect(contextOf(reply)).toContain('로그인 목표');
      expect(contextOf(reply)).toMatch(/In progress: T-001 토큰 갱신 & "회전" 100%/);
    }
    expect(seen.stops.map((reply) => /forbids (billing\/\w\.js)/.exec(reply)?.[1])).toEqual(
      ['a', 'b', 'c'].map((name) => `billing/${name}.js`),
    );
    expect(seen.faults).toBe(false);
  });

  test('writers at once all succeed beside a reader that keeps the file open', () => {
    const { errors, text } = underWine(async ({ fs, path, root, ok, start }) => {
      ok('session', 'new', 'login');
      const file = path.join(root, 'store', 'login', 'TICKETS.md');
      let descriptor = fs.openSync(file, 'r');
      // Open for nine tenths of the time.
      const reader = setInterval(() => {
        fs.closeSync(descriptor);
        Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 30);
        descriptor = fs.openSync(file, 'r');
      }, 300);
      const errors = await Promise.all(['가', '나', '다', '라'].map((title) => start('ticket', 'add', title)));
      clearInterval(reader);
      return { errors, text: fs.readFileSync(file, 'utf8') };
    });
    expect(errors).toEqual(['', '', '', '']);
    expect(text.match(/^- \[ \] T-00[1-4] [가나다라]$/gm)).toHaveLength(4);
  });

  test("setup reaches Git Bash's home too, approves no batch file, and leaves nothing when removed", () => {
    const seen = underWine(({ fs, path, scratch, root, home, cli, ok, run }) => {
      const env = { HOME: path.join(scratch, 'network home') };
      fs.mkdirSync(env.HOME);
      const read = (...names) => fs.readFileSync(path.join(...names), 'utf8');
      for (const agent of ['codex', 'copilot']) ok('setup', agent, { env });
      const installed = {
        rules: read(home, '.codex/rules/carryover.rules'),
        forwarder: read(env.HOME, '.carryover/bin/carryover'),
        findings: JSON.parse(run(process.execPath, [cli, 'doctor', '--json'], { env }).stdout).findings.map(
          ({ code }) => code,
        ),
      };
      for (const agent of ['codex', 'copilot']) ok('setup', agent, '--remove', { env });
      return { ...installed, left: [root, home, env.HOME].flatMap((folder) => fs.readdirSync(folder)) };
    });
    expect(seen.rules).toContain('carryover.ps1');
    expect(seen.rules).not.toContain('carryover.cmd');
    expect(seen.forwarder).toMatch(/exec 'C:\/test-\w+\/김 사용자\/\.carryover\/bin\/carryover' "\$@"/);
    // Wine, like a new Windows, has no policy that lets scripts run.
    expect(seen.findings).toContain('scripts-refused');
    expect(seen.findings).not.toContain('launcher-broken');
    expect(seen.left).toEqual([]);
  });

  test("the launcher tries earlier Nodes, and no program is taken from the project's folder", () => {
    const seen = underWine(({ fs, path, root, home, cli, ok, run, viaLauncher }) => {
      const [old, editors] = [path.join(home, 'old.exe'), path.join(home, 'editor.exe')];
      for (const node of [old, editors]) {
        fs.copyFileSync(process.execPath, node);
        ok('setup', 'claude', { node });
      }
      fs.rmSync(editors);
      const withEarlier = viaLauncher(['--version']);
      fs.rmSync(old);
      for (const name of ['node.exe', 'claude.exe']) fs.copyFileSync(process.execPath, path.join(root, name));
      ok('session', 'new', 'login');
      return {
        withEarlier,
        withNone: viaLauncher(['--version']),
        hookWithNone: viaLauncher(['hook', 'claude']),
        fromPath: viaLauncher(['--version'], { env: { Path: path.dirname(process.execPath) } }),
        start: run(process.execPath, [cli, 'start', 'login', '--agent', 'claude']).stderr,
      };
    });
    for (const { code, stdout } of [seen.withEarlier, seen.fromPath])
      expect({ code, stdout }).toEqual({ code: 0, stdout: expect.stringMatching(/^\d+\.\d+\.\d+/) });
    expect(seen.withNone).toMatchObject({ code: 1, stderr: expect.stringContaining('no Node 20.19') });
    expect(seen.hookWithNone).toEqual({ code: 0, stdout: '', stderr: '' });
    expect(seen.start).toContain('"claude" is not on PATH');
  });
});
