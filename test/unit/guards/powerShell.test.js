import { describe, expect, test } from 'vitest';
import { asShell } from '../../../src/core/tools/powerShell';
import { shell, write } from '../../support/hooks.js';
import { conversationInProcess, projectInProcess } from '../../support/inProcess.js';

const { raw } = String;

test.each([
  ['npm test; if ($?) { git commit -m "a b" }', "npm test && git commit -m 'a b'"],
  ['npm test\r\nif ($LASTEXITCODE -ne 0) { exit 1 }\r\ngit commit', 'npm test && git commit'],
  ['npm test; if (-not $?) { git commit }', 'npm test || git commit'],
  [raw`& "C:\Program Files\Git\GIT.EXE" commit 2>&1 | Out-Null`, "'C:/Program Files/Git/git' commit | cat"],
  [raw`Set-Content -Value 'it''s' -Encoding utf8 -LiteralPath "a\b c.js"`, raw`echo 'it'\''s' > 'a/b c.js'`],
  ["@'\r\nline $1\r\n'@ | Out-File a.js -Append", "echo 'line $1' | cat >> a.js"],
  [raw`rm -r -fo a\b, c # gone`, 'rm a/b c'],
  ['Remove-Item a -WhatIf', 'true'],
  [raw`Rename-Item src\a.js b.js`, 'mv src/a.js src/b.js'],
  ['New-Item -ItemType Directory -Path a; ni a/b.js', 'mkdir a; touch a/b.js'],
  [raw`$env:CI = '1'; $out = npm test 2>$null; cd $HOME\x`, 'npm test > /dev/null; cd ~/x'],
  ['try { Copy-Item (Join-Path a b) -Destination "$x/c" } catch { }', 'cp ${_} ${_}/c'],
  ['echo "`$5 ""a"" $(git commit)"', `echo '$5 "a" '\${_}`],
])('%j is read as %j', (source, expected) => {
  expect(asShell(source)).toBe(expected);
});

test.each(['"', "'", '@"\n', '$(', '{'.repeat(5000), ')}', '`', '> ', '& ', '$x ='])(
  '%j, cut off, is no fault',
  (source) => {
    expect(asShell(source)).toBeTypeOf('string');
  },
);

describe("Claude Code's PowerShell tool gets the verdict of the sh form", () => {
  async function verdictOn(tool) {
    const project = await projectInProcess({ 'billing/a.js': '' }, { git: true });
    await project.act('plan set', { forbid: [raw`billing\**`], gate: ['test=npm test'] });
    await project.act('failure add', { title: 'Cache in Redis', why: 'No server', avoid: ['redis'] });
    const agent = conversationInProcess(project);
    await agent.start();
    return (await agent.before(tool)).block ?? 'passes';
  }
  const powerShell = (command) => ({ tool_name: 'PowerShell', tool_input: { command } });

  test.each([
    [raw`C:\Users\김\.carryover\bin\carryover.cmd failure add redis --why slow`, 'passes'],
    [raw`& 'C:\a b\carryover.ps1' failure add redis --why slow`, 'passes'],
    ['Select-String redis f', 'passes'],
    ['npm test; if ($?) { git commit -m x }', 'passes'],
    ['npm test; git commit -m x', 'gate'],
    ['git.exe commit -m x', 'gate'],
    ['cmd /c git commit -m x', 'gate'],
    ['npm install redis', 'F-001'],
    [raw`Set-Content billing\b.js 1`, 'billing/b.js'],
    [raw`'1' | Out-File -FilePath .\billing\b.js`, 'billing/b.js'],
    [raw`Remove-Item -Force billing\a.js`, 'billing/a.js'],
    [raw`echo 1 > billing\b.js`, 'billing/b.js'],
  ])('%s: %s', async (command, verdict) => {
    expect(await verdictOn(powerShell(command))).toContain(verdict);
  });

  test.each([
    [shell('cmd //c "git commit -m x"'), 'gate'],
    [shell('powershell.exe -Command "Remove-Item billing/a.js"'), 'billing/a.js'],
    [{ tool_name: 'Monitor', tool_input: { command: 'git commit -m x' } }, 'gate'],
    [write('billing/b.js', ''), 'billing/b.js'],
  ])('%j: %s', async (tool, verdict) => {
    expect(await verdictOn(tool)).toContain(verdict);
  });
});
