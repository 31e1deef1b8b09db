// What keeps a bundle's start short. The source has plain imports, and tests run it as it is.
import fs from 'node:fs';
import { dirname, resolve } from 'node:path';

/** Slow to load, and needed by few commands. So is every other bundle. */
const DEFERRED = [
  'node:child_process',
  'node:crypto',
  'node:fs/promises',
  'node:readline/promises',
  'node:timers/promises',
  'node:util',
];

/** Stands before a bundle's code, so that those are loaded at their first use. `FILE#NAME` is one module of a bundle. */
export const DEFER_REQUIRES = `"use strict";
require = ((load) => (id) => {
  if (!id.startsWith('./') && !${JSON.stringify(DEFERRED)}.includes(id)) return load(id);
  let loaded;
  const [file, part] = id.split('#');
  const module = () => (loaded ??= part ? load(file)[part]() : load(file));
  return new Proxy(() => {}, {
    apply: (_, self, words) => module()(...words),
    get: (_, key) => module()[key],
    ownKeys: () => Object.keys(module()),
    getOwnPropertyDescriptor: (_, key) => ({ get: () => module()[key], enumerable: true, configurable: true }),
  });
})(require);`;

/** For each file's `import fs from 'node:fs'`, esbuild would copy all of the module's hundred properties. */
export const wholeBuiltins = {
  name: 'whole-builtins',
  setup(build) {
    build.onResolve({ filter: /^node:(?:fs|os|path|vm)$/ }, ({ path, importer }) =>
      importer.includes('node_modules') ? undefined : { path, namespace: 'builtin' },
    );
    build.onLoad({ filter: /./, namespace: 'builtin' }, ({ path }) => ({
      contents: `export default /* @__PURE__ */ process.getBuiltinModule('${path}');`,
    }));
  },
};

/** The YAML libraries are in one file, which the other bundles share. */
export const sharedYaml = {
  name: 'shared-yaml',
  setup(build) {
    build.onResolve({ filter: /^\.\/yaml$/ }, () => ({ path: './yaml.js', external: true }));
    // gray-matter's own parser, which we replace.
    build.onResolve({ filter: /^js-yaml$/ }, ({ path }) => ({ path, namespace: 'unused' }));
    build.onLoad({ filter: /./, namespace: 'unused' }, () => ({
      contents: 'exports.safeLoad = exports.safeDump = () => {};',
    }));
  },
};

/** By the name of its bundle. Most calls need none of them. */
export const SHARED_LIBRARIES = {
  chardet: 'chardet',
  ignore: 'ignore',
  jsonc: 'jsonc-parser',
  picomatch: 'picomatch/posix',
  which: 'which',
};

const WITH_NAMED_EXPORTS = ['chardet', 'jsonc'];

export const sharedLibraries = {
  name: 'shared-libraries',
  setup(build) {
    for (const [name, library] of Object.entries(SHARED_LIBRARIES))
      build.onResolve({ filter: new RegExp(`^${library}$`) }, () =>
        WITH_NAMED_EXPORTS.includes(name)
          ? { path: `./${name}.js`, external: true }
          : { path: name, namespace: 'shared' },
      );
    // To import a default from outside, esbuild would copy the module's properties, and so load it.
    build.onLoad({ filter: /./, namespace: 'shared' }, ({ path }) => ({
      contents: `export default /* @__PURE__ */ require('./${path}.js');`,
    }));
    build.onResolve({ filter: /./, namespace: 'shared' }, ({ path }) => ({ path, external: true }));
  },
};

/** The MCP server validates against a JSON schema only what it asks of a person, and ours asks nothing. */
export const withoutSchemaValidator = {
  name: 'without-schema-validator',
  setup(build) {
    build.onResolve({ filter: /^@modelcontextprotocol\/server\/_shims$/ }, ({ path }) => ({
      path,
      namespace: 'shims',
    }));
    build.onLoad({ filter: /./, namespace: 'shims' }, () => ({
      contents: 'export const { process } = globalThis; export class DefaultJsonSchemaValidator {}',
    }));
  },
};

/** Each `import * as vscode` would copy the editor's whole API. Through this module it is copied once. */
export const oneEditorApi = {
  name: 'one-editor-api',
  setup(build) {
    build.onResolve({ filter: /^vscode$/ }, ({ path, namespace, kind }) =>
      namespace === 'editor' || kind === 'require-call' ? { path, external: true } : { path, namespace: 'editor' },
    );
    build.onLoad({ filter: /./, namespace: 'editor' }, () => ({ contents: "export * from 'vscode';" }));
  },
};

/** The hook's first bundle needs only each adapter's protocol, so `protocols.ts` becomes the list with those alone. */
export const protocolsOnly = {
  name: 'protocols-only',
  setup(build) {
    build.onLoad({ filter: /agents[\\/]protocols\.ts$/ }, ({ path }) => ({
      loader: 'ts',
      contents: fs
        .readFileSync(resolve(dirname(path), 'list.ts'), 'utf8')
        .replace(/\{ (\w+) \} from '\.\/\1'/g, "{ $1Protocol as $1 } from './$1/protocol'")
        .replace('const AGENTS', 'const PROTOCOLS'),
    }));
  },
};

const escaped = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

/**
 * One Korean letter in a bundle doubles its size in memory, and the time to read it. esbuild escapes those in strings.
 * With templates turned into strings, all that remain are in patterns, where an escape means the same.
 */
export const asciiOnly = {
  name: 'ascii-only',
  setup({ initialOptions: options, onEnd }) {
    options.supported = { 'template-literal': false };
    onEnd(({ errors }) => {
      for (const name of options.write === false || errors.length > 0 ? [] : Object.keys(options.entryPoints)) {
        const file = resolve(options.absWorkingDir, options.outdir, `${name}.js`);
        fs.writeFileSync(file, fs.readFileSync(file, 'utf8').replace(/[\x80-\uffff]/g, escaped));
      }
    });
  },
};
