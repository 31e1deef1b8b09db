// Usage: node esbuild.mjs [BUNDLE...]
import fs from 'node:fs';
import { build } from 'esbuild';

const { version } = JSON.parse(fs.readFileSync(new URL('package.json', import.meta.url), 'utf8'));

const forNode = {
  platform: 'node',
  target: 'node20',
  format: 'cjs',
  // The "main" of jsonc-parser is a UMD file, whose requires a bundler cannot follow.
  mainFields: ['module', 'main'],
};

const BUNDLES = {
  extension: { ...forNode, entryPoints: { extension: 'src/extension/extension.ts' }, external: ['vscode'] },
  webview: {
    platform: 'browser',
    target: 'es2022',
    format: 'iife',
    entryPoints: { webview: 'webview/main.tsx' },
    loader: { '.ttf': 'file' },
    assetNames: '[name]',
  },
  cli: {
    ...forNode,
    entryPoints: { cli: 'src/cli/main.ts', mcp: 'src/mcp/main.ts' },
    banner: { js: '#!/usr/bin/env node' },
  },
  hook: { ...forNode, entryPoints: { hook: 'src/hook/main.ts', 'hook-full': 'src/hook/full/index.ts' } },
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BUNDLES);
const unknown = names.find((name) => !Object.hasOwn(BUNDLES, name));
if (unknown) throw new Error(`No bundle named "${unknown}". Choose from: ${Object.keys(BUNDLES).join(', ')}.`);

await Promise.all(
  names.map((name) =>
    build({
      absWorkingDir: import.meta.dirname,
      outdir: 'dist',
      bundle: true,
      minify: true,
      logLevel: 'warning',
      define: { CARRYOVER_VERSION: JSON.stringify(version) },
      ...BUNDLES[name],
    }),
  ),
);
