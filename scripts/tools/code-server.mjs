import fs from 'node:fs';
import path from 'node:path';
import { condaTool } from './conda.mjs';
import { SetupError } from './programs.mjs';

const { prefix, isInstalled, install } = condaTool({
  folder: 'code-server',
  name: 'code-server',
  version: '4.114.0',
  advice: 'Check that conda-forge can be reached. It builds code-server for Linux and macOS; on Windows, use WSL.',
});

/** Bypasses the packaged wrapper, which splits arguments at spaces and runs whichever Node is on PATH. */
export const codeServerCommand = [
  path.join(prefix, 'bin', 'node'),
  path.join(prefix, 'share/code-server/out/node/entry.js'),
];

export const isCodeServerInstalled = isInstalled;
export const installCodeServer = install;

/** Flags that keep everything the server stores inside `folder`. */
export function storageArguments(folder) {
  const locations = { '--config': 'config.yaml', '--user-data-dir': 'user-data', '--extensions-dir': 'extensions' };
  return Object.entries(locations).flatMap(([flag, name]) => [flag, path.join(folder, name)]);
}

export const LOOPBACK_ARGUMENTS = [
  '--bind-addr',
  '127.0.0.1:0',
  '--disable-telemetry',
  '--disable-update-check',
  '--disable-proxy',
];

export function writeUserSettings(folder, settings) {
  const quiet = {
    'workbench.startupEditor': 'none',
    'workbench.secondarySideBar.defaultVisibility': 'hidden',
    'chat.disableAIFeatures': true,
  };
  // The server counts as a remote. A setting of machine scope belongs in its own file, and in the user's it holds only
  // if that was last read before the extension had declared the scope.
  for (const [owner, values] of Object.entries({ User: { ...quiet, ...settings }, Machine: settings })) {
    const file = path.join(folder, 'user-data', owner, 'settings.json');
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(file, JSON.stringify(values, null, 2));
  }
}

/** The address of a code-server child process, once it listens. */
export function addressOf(server) {
  return new Promise((resolve, reject) => {
    let output = '';
    const read = (chunk) => {
      output = (output + chunk).slice(-10_000);
      const [, address] = /server listening on (http:\S+\/)\s/.exec(output) ?? [];
      if (address) resolve(address);
    };
    server.stdout.on('data', read);
    server.stderr.on('data', read);
    server.once('error', reject);
    server.once('close', () => reject(new SetupError(`code-server stopped before it listened:\n${output}`)));
  });
}
