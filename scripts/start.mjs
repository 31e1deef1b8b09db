// Usage: npm start [-- --browser]
// Opens an editor with the extension on a scratch copy of example/.
import { execFileSync, spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import {
  addressOf,
  codeServerCommand,
  installCodeServer,
  LOOPBACK_ARGUMENTS,
  storageArguments,
  writeUserSettings,
} from './tools/code-server.mjs';
import { build, installDependencies } from './tools/dependencies.mjs';
import { findProgram, isExecutable, projectRoot, run, runScript, SetupError } from './tools/programs.mjs';
import { GIT, installSystemPackages } from './tools/system-packages.mjs';

const MAC_VS_CODE = '/Applications/Visual Studio Code.app/Contents/Resources/app/bin/code';

const YESTERDAYS_PROMPTS = [
  'We need late fees: ten cents a day, but never more than the book costs. No new packages please, this has to stay tiny.',
  'Keep your answers short, and never commit unless I say so.',
  'Members must never see the word "fine". We always call it a fee.',
];

/** What the person said is local state, which the example cannot hold, so it is played through the hook. */
function playConversation(folder, home) {
  const events = [
    { hook_event_name: 'SessionStart', source: 'startup' },
    ...YESTERDAYS_PROMPTS.map((prompt) => ({ hook_event_name: 'UserPromptSubmit', prompt })),
    { hook_event_name: 'Stop', last_assistant_message: 'Fees are charged by the day. The cap comes next.' },
    { hook_event_name: 'SessionEnd' },
  ];
  for (const event of events)
    execFileSync(process.execPath, [path.join(projectRoot, 'dist/cli.js'), 'hook', 'claude'], {
      input: JSON.stringify({ ...event, session_id: 'yesterday', cwd: folder }),
      env: { HOME: home, PATH: process.env.PATH, CARRYOVER_SESSION: 'late-fees' },
    });
}

function copyExample(scratch) {
  const folder = path.join(scratch, 'example');
  fs.cpSync(path.join(projectRoot, 'example'), folder, { recursive: true });
  run(['git', 'init', '--quiet', '--initial-branch=main', folder], {
    advice: 'Install git 2.28 or later, then try again.',
  });
  playConversation(folder, path.join(scratch, 'home'));
  return folder;
}

function openInVsCode(code, folder) {
  run([code, '--new-window', `--extensionDevelopmentPath=${projectRoot}`, folder], {
    advice: 'To use an editor in the browser instead, run "npm start -- --browser".',
  });
  console.log(`\nOpened VS Code with Carryover on ${folder}`);
}

async function serveInBrowser(storage, folder) {
  writeUserSettings(storage, {});
  // Linked in as an installed extension, so that the plain address loads it.
  const { publisher, name, version } = JSON.parse(fs.readFileSync(path.join(projectRoot, 'package.json'), 'utf8'));
  fs.mkdirSync(path.join(storage, 'extensions'));
  fs.symlinkSync(projectRoot, path.join(storage, 'extensions', `${publisher}.${name}-${version}`));

  const password = randomBytes(12).toString('hex');
  // Variables from npm or from another editor's terminal would leak into this editor's terminals, or redirect it.
  const inherited = Object.entries(process.env).filter(
    ([key]) => !/^(npm_|VSCODE_|CODE_SERVER_|HASHED_PASSWORD$|PORT$)/.test(key),
  );
  // As with the `code` command, VSCODE_CLI keeps this terminal's PATH instead of asking a login shell.
  const env = { ...Object.fromEntries(inherited), PASSWORD: password, VSCODE_CLI: '1' };
  const [node, entry] = codeServerCommand;
  const flags = [
    ...LOOPBACK_ARGUMENTS,
    ...storageArguments(storage),
    '--auth',
    'password',
    '--disable-workspace-trust',
  ];
  const server = spawn(node, [entry, ...flags, folder], { env, stdio: ['ignore', 'pipe', 'pipe'] });
  let stopRequested = false;
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
    process.on(signal, () => {
      stopRequested = true;
      server.kill('SIGTERM');
    });
  }

  const address = await addressOf(server);
  console.log(
    `\nCarryover is running.\n\n  Address:  ${address}\n  Password: ${password}\n  Project:  ${folder}\n\nPress Ctrl-C to stop.`,
  );
  const [code] = await once(server, 'exit');
  if (code !== 0 && !stopRequested)
    throw new SetupError(`code-server stopped by itself. Its logs are in ${path.join(storage, 'user-data', 'logs')}.`);
}

await runScript(async () => {
  const flags = process.argv.slice(2);
  const unknown = flags.find((flag) => flag !== '--browser');
  if (unknown) throw new SetupError(`Unknown argument "${unknown}". Usage: npm start [-- --browser]`);
  const code = flags.includes('--browser') ? undefined : (findProgram('code') ?? [MAC_VS_CODE].find(isExecutable));

  installDependencies();
  installSystemPackages(GIT);
  build();
  if (!code) installCodeServer();

  const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'carryover-start-'));
  const folder = copyExample(scratch);
  if (code) openInVsCode(code, folder);
  else await serveInBrowser(path.join(scratch, 'editor'), folder);
});
