import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { commandFor } from '../../../src/agents/agents';
import { codexHook } from '../../../src/agents/codex';
import { homeOf } from '../../../src/agents/environment';
import { launchLine } from '../../../src/agents/launch';
import { BUNDLES, installLauncher } from '../../../src/agents/launcher';
import { posixLauncher, windowsLauncher } from '../../../src/agents/launcherScripts';
import { programWord } from '../../../src/agents/quoting';
import { runnable } from '../../../src/agents/windows';
import { shellOf } from '../../../src/session/gates/shell';
import { pathKey } from '../../../src/store/programs';
import { callingProgram, isAlive } from '../../../src/store/state/processes';
import { createProject, writeFiles } from '../../support/cli.js';
import { pretend } from '../../support/platform.js';

// These check what is written for each system. Neither system runs it here.

describe('Windows', () => {
  const LINE = (words) => `try { & "$HOME/.carryover/bin/carryover.cmd" hook ${words} } catch {}; exit 0`;

  test('Codex has a line for PowerShell, in a repository whatever the system', () => {
    expect(codexHook(false, 'win32').commandWindows).toBe(LINE('codex'));
    expect(codexHook(true, 'linux').commandWindows).toBe(LINE('codex --project'));
  });

  test('the launcher is a batch file in USERPROFILE, beside the one for Git Bash', () => {
    const { home, root } = createProject(Object.fromEntries(BUNDLES.map((name) => [name, ''])));
    pretend('win32');
    const env = { USERPROFILE: home, HOME: '/c/other', Path: '' };
    installLauncher(env, { bundles: root, node: 'Code.exe' });
    expect(fs.readdirSync(path.join(home, '.carryover/bin'))).toEqual(['carryover', 'carryover.cmd']);
    expect([homeOf(env), pathKey(env)]).toEqual([home, 'Path']);
    expect(commandFor('codex', env)).toMatch(/carryover\.cmd'?$/);
  });

  test('the batch file has CRLF, and leaves the code page alone for a Korean user name', () => {
    const text = windowsLauncher([String.raw`C:\Users\김\100%\Code.exe`], { USERPROFILE: String.raw`c:\users\김` });
    expect(text).toContain(String.raw`set "node=%USERPROFILE%\100%%\Code.exe"`);
    expect(text).not.toMatch(/(?<!\r)\n|chcp/);
  });

  test.each([
    [String.raw`C:\Users\김\carryover.cmd`, String.raw`C:\Users\김\carryover.cmd`],
    [String.raw`C:\Users\O'Neil $x\carryover.cmd`, String.raw`& 'C:\Users\O''Neil $x\carryover.cmd'`],
  ])('%s is called as %s', (file, word) => {
    expect(programWord(file, 'win32')).toBe(word);
  });

  test('a printed launch line keeps text as text', () => {
    const env = { CARRYOVER_SESSION: '새 작업', Path: String.raw`C:\a b\bin;C:\Windows` };
    expect(launchLine({ command: [String.raw`C:\a b\codex.exe`, '--no-daemon', '$(x); ‘y'], env }, 'win32')).toBe(
      String.raw`$env:CARRYOVER_SESSION = '새 작업'; $env:Path = 'C:\a b\bin;' + $env:Path; & 'C:\a b\codex.exe' --no-daemon '$(x); ‘‘y'`,
    );
  });

  test.each([
    ['npm test && npm run lint', 'cmd'],
    ['go test ./...', 'cmd'],
    [String.raw`.venv\Scripts\pytest tests\unit`, 'cmd'],
    ['set CI=1&& gradlew.bat test', 'cmd'],
    ['SECRET_KEY=test pytest', 'sh'],
    ['./gradlew test', 'sh'],
    [String.raw`npm test 2>&1 | grep -v '^\s*$'`, 'sh'],
    ["jest -t 'log in'", 'sh'],
    ['$env:CI = 1; npm test', 'powershell'],
    ['Invoke-Pester -CI', 'powershell'],
    [String.raw`.\build.ps1 -Test`, 'powershell'],
  ])('the gate %s runs in %s', (command, shell) => {
    expect(shellOf(command)).toBe(shell);
  });

  const through = (shim, ...words) =>
    runnable([String.raw`C:\npm\agent.cmd`, ...words], {}, { platform: 'win32', read: () => shim, exists: () => true });

  test.each([
    [String.raw`"%_prog%"  "%dp0%\lib\agent.js" %*`, [String.raw`C:\npm\node.exe`, String.raw`C:\npm\lib\agent.js`]],
    [String.raw`"%~dp0\..\lib\agent.exe"   %*`, [String.raw`C:\lib\agent.exe`]],
  ])('the shim %s gives way to its program, so that cmd reads no argument', (shim, program) => {
    expect(through(shim, 'a & "b"')).toEqual([...program, 'a & "b"']);
  });

  test('another batch file runs through cmd, unless cmd would read an argument', () => {
    expect(through('@agent', 'a b')).toEqual([
      String.raw`C:\Windows\System32\cmd.exe`,
      '/d',
      '/c',
      'call',
      String.raw`C:\npm\agent.cmd`,
      'a b',
    ]);
    expect(() => through('@agent', 'a & b')).toThrow('cmd would read part of this as a command: a & b');
  });
});

test("a hook runs once, with its payload, whether or not Node knows the launcher's flags", () => {
  const { root } = createProject({ 'store/.carryover/.gitignore': '*' });
  writeFiles(root, {
    'hook.js': "console.log(process.execArgv.length, require('fs').readFileSync(0, 'utf8'))",
    'later-node': `#!/bin/sh\ncase $1 in --*) exit 9 ;; esac\nexec '${process.execPath}' "$@"\n`,
  });
  fs.chmodSync(path.join(root, 'later-node'), 0o755);
  const hookWith = (node) => {
    writeFiles(root, { carryover: posixLauncher([node], root) });
    const options = { cwd: root, env: { PATH: '/nowhere' }, input: '{}', encoding: 'utf8' };
    return spawnSync('/bin/sh', ['carryover', 'hook', 'claude'], options);
  };
  expect(hookWith(process.execPath)).toMatchObject({ status: 0, stdout: '2 {}\n' });
  expect(hookWith(path.join(root, 'later-node'))).toMatchObject({ status: 0, stdout: '0 {}\n' });
});

describe('macOS', () => {
  test("the launcher runs on the editor's helper, whose path has spaces and brackets", () => {
    const { root } = createProject();
    const helper = path.join(root, 'Visual Studio Code.app/Contents/MacOS/Code Helper (Plugin)');
    const runtime = path.join(root, "Users/O'Neil 김".normalize('NFD'));
    writeFiles(root, { carryover: posixLauncher([helper], runtime) });
    writeFiles(runtime, { 'cli.js': 'console.log(process.env.ELECTRON_RUN_AS_NODE, process.argv[2])' });
    fs.mkdirSync(path.dirname(helper), { recursive: true });
    fs.symlinkSync(process.execPath, helper);
    // Its sh is bash.
    const options = { cwd: root, env: { PATH: '/nowhere' }, encoding: 'utf8' };
    expect(spawnSync('/bin/bash', ['--posix', 'carryover', 'a  *'], options).stdout).toBe('1 a  *\n');
  });

  test('processes are found through ps', () => {
    const { pid, parent } = callingProgram();
    pretend('darwin');
    const program = callingProgram();
    expect(program).toMatchObject({ pid, parent, started: expect.stringMatching(/ \d\d:\d\d:\d\d \d{4}$/) });
    expect([isAlive(program), isAlive({ pid, started: 'earlier' })]).toEqual([true, false]);
  });
});
