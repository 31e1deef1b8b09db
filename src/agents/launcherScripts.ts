// The launcher's text for each shell. Each tries the Nodes that installed it, then one from PATH that is new enough.
import { EARLY_EXIT } from './earlyExit';
import type { Environment } from './environment';
import { shellWord } from './quoting';

const WRITTEN = 'Written by Carryover, and again at each upgrade.';
const NO_NODE = 'The Node that installed Carryover is gone, and PATH has no Node 20.19 or later.';
const IS_NEW_ENOUGH = 'process.exit(process.getBuiltinModule ? 0 : 1)';

/**
 * V8's flags for a process that lives for milliseconds: see docs/performance.md. A hook always exits with 0, so after any
 * other code it is run again without them. One that was killed halfway has read its payload, and its second run does nothing.
 */
const SHORT_RUN_FLAGS = '--no-rehash-snapshot --no-regexp-tier-up';

/** Node's own variables slow its start, and a hook needs none of them. A hook with no Node logs that once. */
export const posixLauncher = (nodes: readonly string[], runtime: string): string => `#!/bin/sh
# ${WRITTEN}
${EARLY_EXIT}
runtime=${shellWord(runtime)}
for node in ${nodes.map(shellWord).join(' ')} ''; do [ -x "$node" ] && break; done
[ -n "$node" ] || ! node -e '${IS_NEW_ENOUGH}' </dev/null 2>/dev/null || node=node
if [ -z "$node" ]; then
  cause='${NO_NODE}'
  [ "$1" = hook ] || { echo "$cause" >&2; exit 1; }
  faults=$runtime/../faults.jsonl
  grep -qsF "$cause" "$faults" ||
    printf '{"at":"%s","agent":"","cwd":"","message":"%s"}\\n' "$(date -u +%Y-%m-%dT%H:%M:%SZ)" "$cause" >>"$faults"
  exit 0
fi
bundle=cli.js
if [ "$1" = hook ]; then
  bundle=hook.js
  unset NODE_OPTIONS NODE_EXTRA_CA_CERTS
  ELECTRON_RUN_AS_NODE=1 "$node" ${SHORT_RUN_FLAGS} "$runtime/$bundle" "$@" && exit 0
fi
ELECTRON_RUN_AS_NODE=1 exec "$node" "$runtime/$bundle" "$@"
`;

export const forwardingLauncher = (launcher: string): string =>
  `#!/bin/sh\n# ${WRITTEN}\nexec ${shellWord(launcher.replaceAll('\\', '/'))} "$@"\n`;

/** cmd reads a batch file in the console's code page, so a Korean user name is named by its variable. */
function batchPath(file: string, { USERPROFILE: home }: Environment): string {
  const isInHome = home !== undefined && file.toLowerCase().startsWith(`${home.toLowerCase()}\\`);
  return (isInHome ? '%USERPROFILE%' : '') + file.slice(isInHome ? home.length : 0).replaceAll('%', '%%');
}

/** For any other path that is not ASCII. The console gets its code page back. `chcp` would swallow a hook's payload. */
function inUtf8(lines: readonly string[]): string[] {
  const chcp = String.raw`%SystemRoot%\System32\chcp.com`;
  return [
    `for /f "tokens=2 delims=:." %%c in ('${chcp} ^<nul') do set "page=%%c"`,
    `${chcp} 65001 >nul <nul`,
    ...lines,
    `${chcp} %page% >nul <nul`,
  ];
}

/** `%~$PATH:` looks in PATH alone, where a bare `node` would be looked for in the project first. */
export function windowsLauncher(nodes: readonly string[], env: Environment): string {
  const choices = nodes.map((node) => `if not exist "%node%" set "node=${batchPath(node, env)}"`);
  return [
    '@echo off',
    `rem ${WRITTEN}`,
    'setlocal',
    'set "node=<none>"',
    ...(/^[ -~]*$/.test(choices.join('')) ? choices : inUtf8(choices)),
    'if exist "%node%" goto run',
    'for %%n in (node.exe) do set "node=%%~$PATH:n"',
    'if not defined node goto none',
    `"%node%" -e "${IS_NEW_ENOUGH}" <nul`,
    'if not errorlevel 1 goto run',
    ':none',
    'if "%~1"=="hook" exit /b 0',
    `echo ${NO_NODE} 1>&2`,
    'exit /b 1',
    ':run',
    'set "bundle=cli.js"',
    'if "%~1"=="hook" (set "bundle=hook.js" & set "NODE_OPTIONS=" & set "NODE_EXTRA_CA_CERTS=")',
    'set ELECTRON_RUN_AS_NODE=1',
    String.raw`"%node%" "%~dp0..\runtime\%bundle%" %*`,
    '',
  ].join('\r\n');
}

/**
 * The route with no cmd in it. It quotes the arguments itself, since Windows PowerShell drops inner quotes, and it is
 * ASCII, since that shell reads a script in the system's code page. Its third line hands over to sh in Git Bash.
 */
export const POWERSHELL_LAUNCHER = String.raw`#!/bin/sh
# ${WRITTEN}
echo \'' >$null #' >/dev/null; exec "$(dirname "$0")/../bin/carryover" "$@"
$runtime = Join-Path $PSScriptRoot '../runtime'
$installed = [IO.File]::ReadAllText("$runtime/installed.json") | ConvertFrom-Json
$node = @($installed.node) + $installed.earlierNodes | Where-Object { [IO.File]::Exists($_) } | Select-Object -First 1
if (!$node) { $node = (Get-Command node -CommandType Application -ErrorAction Ignore | Select-Object -First 1).Source }
if (!$node) { [Console]::Error.WriteLine('${NO_NODE}'); exit 1 }
$words = foreach ($word in @("$runtime/cli.js") + $args) {
  '"' + (($word -join ',') -replace '(\\*)"', '$1$1\"' -replace '(\\+)\z', '$1$1') + '"'
}
$start = New-Object Diagnostics.ProcessStartInfo $node, ($words -join ' ')
$start.UseShellExecute = $false
$start.WorkingDirectory = (Get-Location -PSProvider FileSystem).ProviderPath
$start.EnvironmentVariables['ELECTRON_RUN_AS_NODE'] = '1'
$start.RedirectStandardInput = $MyInvocation.ExpectingInput
$start.RedirectStandardOutput = $true
$start.StandardOutputEncoding = [Text.Encoding]::UTF8
$child = [Diagnostics.Process]::Start($start)
if ($MyInvocation.ExpectingInput) {
  $bytes = [Text.Encoding]::UTF8.GetBytes(@($input) -join [char]10)
  $child.StandardInput.BaseStream.Write($bytes, 0, $bytes.Length)
  $child.StandardInput.Close()
}
while ($null -ne ($line = $child.StandardOutput.ReadLine())) { $line }
$child.WaitForExit()
exit $child.ExitCode
`;
