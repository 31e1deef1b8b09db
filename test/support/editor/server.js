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

const TEST_SETTINGS = {
  // Otherwise the terminal draws on a canvas, and its text cannot be read.
  'terminal.integrated.gpuAcceleration': 'off',
  'window.dialogStyle': 'custom',
};

/** Starts code-server without a password on loopback, keeping its data in `storage`. */
export function startServer({ storage, env, settings, vsix = [], locale, trust }) {
  if (!isCodeServerInstalled())
    throw new Error('code-server is not in .tools. Run "npm run test:editor" to install it.');
  writeUserSettings(storage, { ...TEST_SETTINGS, ...settings });
  if (locale !== 'en') registerLanguage(storage, locale);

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
