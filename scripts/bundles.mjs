import fs from 'node:fs';
import { build } from 'esbuild';
import { iconFont } from './icon-font.mjs';
import { projectRoot } from './tools/programs.mjs';

const { version } = JSON.parse(fs.readFileSync(new URL('../package.json', import.meta.url), 'utf8'));

const forNode = {
  platform: 'node',
  target: 'node20',
  format: 'cjs',
  // The "main" of jsonc-parser is a UMD file, whose requires a bundler cannot follow.
  mainFields: ['module', 'main'],
};

export const BUNDLES = {
  extension: { ...forNode, entryPoints: { extension: 'src/extension/extension.ts' }, external: ['vscode'] },
  webview: {
    platform: 'browser',
    target: 'es2022',
    format: 'iife',
    entryPoints: { webview: 'webview/main.tsx' },
    loader: { '.ttf': 'file' },
    assetNames: '[name]',
    plugins: [iconFont],
  },
  cli: {
    ...forNode,
    entryPoints: { cli: 'src/cli/main.ts', mcp: 'src/mcp/main.ts' },
    banner: { js: '#!/usr/bin/env node' },
  },
  hook: { ...forNode, entryPoints: { hook: 'src/hook/main.ts', 'hook-full': 'src/hook/full/index.ts' } },
};

export const buildBundle = (name, options = {}) =>
  build({
    absWorkingDir: projectRoot,
    outdir: 'dist',
    bundle: true,
    minify: true,
    logLevel: 'warning',
    define: { CARRYOVER_VERSION: JSON.stringify(version) },
    ...BUNDLES[name],
    ...options,
  });
