import { createRequire } from 'node:module';
import path from 'node:path';
import { buildSync } from 'esbuild';

const MODULES = [
  'document',
  'editing',
  'ids',
  'types',
  'tools',
  'tools/kinds',
  'recordFile',
  '../imports',
  '../secrets',
];

const { outputFiles } = buildSync({
  stdin: {
    contents: MODULES.map((name) => `export * from './${name}';`).join('\n'),
    resolveDir: path.join(import.meta.dirname, '../../src/core/documents'),
  },
  bundle: true,
  platform: 'node',
  // jsonc-parser's other build requires its parts at run time.
  mainFields: ['module', 'main'],
  write: false,
});
const module = { exports: {} };
new Function('module', 'require', outputFiles[0].text)(module, createRequire(import.meta.url));

/** The product's readers, straight from the source. */
export const core = module.exports;
