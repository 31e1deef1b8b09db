import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { POWERSHELL_ENVIRONMENT, powerShellFolder } from '../../scripts/tools/windows.mjs';
import { POWERSHELL_LAUNCHER } from '../../src/agents/launcherScripts';
import { hookLine, oneShellLines } from '../../src/agents/setup/hookLine';
import { recording, runAgent, setUpProject } from '../support/agents/index.js';
import { writeFiles } from '../support/cli.js';

const SHELLS = {
  sh: ['/bin/sh', '-c'],
  bash: ['/bin/bash', '-c'],
  pwsh: [path.join(powerShellFolder, 'pwsh'), '-NoProfile', '-NonInteractive', '-Command'],
};

function runIn(shell, line, project, input = '') {
  const [program, ...words] = SHELLS[shell];
  const env = { ...project.env, ...POWERSHELL_ENVIRONMENT, CARRYOVER_SESSION: 'login' };
  const options = { cwd: project.root, env, input, encoding: 'utf8' };
  const { status, stdout, stderr } = spawnSync(program, [...words, line], options);
  return { code: status, stdout, stderr };
}

test('the hook line briefs in every shell, and is silent where Carryover is not installed', () => {
  const project = setUpProject('claude', { goal: '로그인 이전' });
  const line = hookLine('claude', false);
  expect(JSON.parse(project.read(`${project.home}/.claude/settings.json`)).hooks.Stop[0].hooks[0].command).toBe(line);
  const payload = JSON.stringify({ hook_event_name: 'SessionStart', session_id: 'c1', cwd: project.root });
  const [versionOneLine] = oneShellLines('claude', false);
  for (const [shell, text] of [...Object.keys(SHELLS).map((name) => [name, line]), ['sh', versionOneLine]]) {
    const { code, stdout, stderr } = runIn(shell, text, project, payload);
    expect({ shell, code, stderr }).toEqual({ shell, code: 0, stderr: '' });
    expect(JSON.parse(stdout).hookSpecificOutput.additionalContext).toContain('Goal: 로그인 이전');
  }

  fs.rmSync(path.join(project.home, '.carryover'), { recursive: true });
  for (const shell of Object.keys(SHELLS))
    expect(runIn(shell, line, project, payload)).toEqual({ code: 0, stdout: '', stderr: '' });
});

test("the script that agents call on Windows keeps their text as text, in PowerShell and in Git Bash's sh", () => {
  const project = setUpProject('claude');
  writeFiles(project.home, { '.carryover/shell/carryover.ps1': POWERSHELL_LAUNCHER });
  fs.chmodSync(path.join(project.home, '.carryover/shell/carryover.ps1'), 0o755);
  const title = '토큰 https://a.test/?x=1&y=2 > b %PATH% "in quotes" end\\';
  for (const shell of ['pwsh', 'sh'])
    expect(runIn(shell, `~/.carryover/shell/carryover.ps1 ticket add '${shell} ${title}'`, project).stderr).toBe('');
  expect(project.json('show').tickets.map((ticket) => ticket.title)).toEqual([`pwsh ${title}`, `sh ${title}`]);
});

test("Claude Code's PowerShell tool records without approval, and is guarded and captured like Bash", async () => {
  const project = setUpProject('claude');
  project.ok('plan', 'set', '--forbid', 'billing/**', '--gate', 'test=false');
  const powerShell = (command) => ({ tool: { name: 'PowerShell', input: { command } } });
  const launch = project.launch('claude');
  const { turns } = await runAgent({
    ...launch,
    env: { ...launch.env, ...POWERSHELL_ENVIRONMENT, CLAUDE_CODE_USE_POWERSHELL_TOOL: '1' },
    pathDirs: [...launch.pathDirs, powerShellFolder],
    args: ['--allowedTools', 'PowerShell(node *)'],
    script: [
      (request) => powerShell(recording('ticket add "From PowerShell"')(request).shell),
      powerShell(String.raw`Set-Content billing\b.js 1`),
      powerShell('git.exe commit --allow-empty -m x'),
      powerShell('node missing.js'),
    ],
  });
  expect(project.json('show').tickets).toMatchObject([{ title: 'From PowerShell' }]);
  expect(turns[2].text).toContain('forbids billing/b.js');
  expect(turns[3].text.slice(turns[2].text.indexOf('forbids billing/b.js'))).toMatch(/Carryover stopped[^]*gate/);
  expect(project.ok('activity')).toMatch(/failed +Claude Code: node missing\.js: Error: Cannot find module/);
});
