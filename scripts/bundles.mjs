import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { build } from 'esbuild';
import { doorsInTwoFiles, withoutFullHook } from './doors.mjs';
import { iconFont } from './icon-font.mjs';
import {
  asciiOnly,
  DEFER_REQUIRES,
  oneEditorApi,
  protocolsOnly,
  SHARED_LIBRARIES,
  sharedLibraries,
  sharedYaml,
  wholeBuiltins,
  withoutSchemaValidator,
} from './lazy-loading.mjs';
import { seldomEntry, withoutSeldomModules } from './seldom-modules.mjs';
import { projectRoot } from './tools/programs.mjs';

const { version } = JSON.parse(fs.readFileSync(new URL('../package.json', import.meta.url), 'utf8'));

function sourceHash() {
  const hash = createHash('sha256').update(version);
  const folder = path.join(projectRoot, 'src');
  for (const name of fs.readdirSync(folder, { recursive: true }).sort())
    if (name.endsWith('.ts')) hash.update(fs.readFileSync(path.join(folder, name)));
  return hash.digest('hex').slice(0, 12);
}

const define = { CARRYOVER_VERSION: JSON.stringify(version), CARRYOVER_BUILD: JSON.stringify(sourceHash()) };

const forNode = {
  platform: 'node',
  target: 'node20',
  format: 'cjs',
  // The "main" of jsonc-parser is a UMD file, whose requires a bundler cannot follow.
  mainFields: ['module', 'main'],
  plugins: [wholeBuiltins, sharedYaml, sharedLibraries],
  banner: { js: DEFER_REQUIRES },
};

/** Two small files that only load the others, with the code that V8 compiled the last time. */
const starters = {
  ...forNode,
  entryPoints: { cli: 'src/cli/start.ts', hook: 'src/hook/start.ts' },
  banner: { js: '#!/usr/bin/env node' },
};

export const BUNDLES = {
  starters,
  libraries: {
    ...forNode,
    entryPoints: { yaml: 'src/core/markdown/yaml.ts', ...SHARED_LIBRARIES },
    plugins: [sharedYaml],
  },
  // OpenCode loads it, in a runtime that is not Node.
  plugin: { ...forNode, entryPoints: { opencode: 'src/agents/opencode/plugin.ts' }, plugins: [], banner: {} },
  extension: { ...forNode, entryPoints: { extension: 'src/extension/start.ts' }, external: ['vscode'] },
  webview: {
    platform: 'browser',
    target: 'es2022',
    format: 'iife',
    entryPoints: { webview: 'webview/main.tsx' },
    loader: { '.ttf': 'file' },
    assetNames: '[name]',
    plugins: [iconFont],
  },
  doors: {
    ...forNode,
    entryPoints: { main: 'doors' },
    plugins: [...forNode.plugins, oneEditorApi, asciiOnly, doorsInTwoFiles],
  },
  mcp: {
    ...forNode,
    entryPoints: { mcp: 'src/mcp/main.ts' },
    plugins: [...forNode.plugins, withoutSchemaValidator, asciiOnly],
  },
  quietHook: {
    ...forNode,
    entryPoints: { 'hook-main': 'src/hook/main.ts' },
    plugins: [...forNode.plugins, protocolsOnly, withoutFullHook, withoutSeldomModules, asciiOnly],
  },
  seldom: {
    ...forNode,
    entryPoints: { 'hook-seldom': 'seldom' },
    plugins: [seldomEntry, ...forNode.plugins, asciiOnly],
  },
};

/** The others do not run without these. */
export const ALWAYS_BUILT = ['starters', 'mcp', 'libraries', 'plugin', 'quietHook', 'seldom'];

export const buildBundle = (name, options = {}) =>
  build({
    absWorkingDir: projectRoot,
    outdir: 'dist',
    bundle: true,
    minify: true,
    logLevel: 'warning',
    define,
    ...BUNDLES[name],
    ...options,
  });
