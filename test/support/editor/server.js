import { execFileSync, spawn } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import {
  addressOf,
  codeServerCommand,
  isCodeServerInstalled,
  LOOPBACK_ARGUMENTS,
  storageArguments,
  writeUserSettings,
} from '../../../scripts/tools/code-server.mjs';
import { endProcessTree } from '../agents/processes.js';
import { writeFiles } from '../cli.js';

const TEST_SETTINGS = {
  // Otherwise the terminal draws on a canvas, and its text cannot be read.
  'terminal.integrated.gpuAcceleration': 'off',
  'window.dialogStyle': 'custom',
};

/** Starts code-server without a password on loopback, keeping its data in `storage`. */
export function startServer({ storage, env, settings, vsix = [], standIns = {}, locale, trust }) {
  if (!isCodeServerInstalled())
    throw new Error('code-server is not in .tools. Run "npm run test:editor" to install it.');
  writeUserSettings(storage, { ...TEST_SETTINGS, ...settings });
  if (locale !== 'en') registerLanguage(storage, locale);
  for (const [id, activate] of Object.entries(standIns)) addStandIn(storage, id, activate);

  const [node, entry] = codeServerCommand;
  const common = [entry, ...storageArguments(storage)];
  // VSCODE_CLI stops the editor from asking a login shell for PATH, which would bring this machine's own back.
  const serverEnv = { EXTENSIONS_GALLERY: '{}', VSCODE_CLI: '1', ...env };
  for (const file of [vsix].flat()) {
    execFileSync(node, [...common, '--install-extension', path.resolve(file)], { env: serverEnv, stdio: 'pipe' });
  }
  const flags = [
    ...LOOPBACK_ARGUMENTS,
    '--auth',
    'none',
    '--locale',
    locale,
    ...(trust ? ['--disable-workspace-trust'] : []),
  ];
  const server = spawn(node, [...common, ...flags], {
    env: serverEnv,
    detached: true,
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  return { address: addressOf(server), stop: () => endProcessTree(server.pid) };
}

/** An extension with another's id. `activate` travels as text, and is given the editor's API. */
function addStandIn(storage, id, activate) {
  const [publisher, name] = id.split('.');
  const manifest = { publisher, name, version: '1.0.0', engines: { vscode: '^1.0.0' }, main: 'main.js' };
  writeFiles(path.join(storage, 'extensions', `${id}-1.0.0`), {
    'package.json': JSON.stringify({ ...manifest, activationEvents: ['*'] }),
    'main.js': `exports.activate = () => void (${activate})(require('vscode'));`,
  });
}

/** The editor honours a locale only if a language pack claims it. One with no translations is enough. */
function registerLanguage(storage, locale) {
  const translations = path.join(storage, 'no-translations.json');
  const pack = {
    hash: locale,
    translations: { vscode: translations },
    extensions: [{ extensionIdentifier: { id: `test.${locale}` } }],
  };
  fs.writeFileSync(translations, '{ "contents": {} }');
  fs.writeFileSync(path.join(storage, 'user-data', 'languagepacks.json'), JSON.stringify({ [locale]: pack }));
}
