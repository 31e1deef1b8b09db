// The CLI and the extension need nearly all that the hook's last bundle holds. So that the package has it only once, the
// three are built as one program and cut in two: hook-full.js runs alone, and main.js runs joined to its end.
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { projectRoot } from './tools/programs.mjs';

const FULL = path.join(projectRoot, 'src', 'hook', 'full');
const SOURCE = /(?<= from ')\.[^']+/g;

const fullIndex = () => fs.readFileSync(path.join(FULL, 'index.ts'), 'utf8');

/** Each runs only the modules that it needs. esbuild writes modules in the order in which it meets them. */
const ENTRIES = {
  doors: () => `
    require('hook-doors');
    DOORS.runCli = () => require('../../cli/main');
    DOORS.loadExtension = () => require('../../extension/extension');`,
  'hook-doors': () =>
    fullIndex()
      .match(SOURCE)
      .map((source) => `DOORS['${source}'] = () => require('${source}');`)
      .join('\n'),
};

/** The module `hook-doors` in the output, with the name of the function that runs it. */
const HOOK_DOORS = /var ([\w$]+) ?= ?[\w$]+\([^;]{0,60}?DOORS\["\.[^{}]+\}+\);/;

function cut(code) {
  const found = HOOK_DOORS.exec(code);
  if (!found) throw new Error("The hook's part of main.js was not found. See HOOK_DOORS in scripts/doors.mjs.");
  const end = found.index + found[0].length;
  // An update replaces one file and then the other, and the halves of two builds must never run as one.
  const hash = createHash('sha256').update(code).digest('hex').slice(0, 12);
  const check = `\nif(DOORS.build!=="${hash}")throw Error("Carryover's files are of two versions. Run it again, or install it again.");\n`;
  return [`${code.slice(0, end)}${found[1]}();DOORS.build="${hash}";\n`, check + code.slice(end)];
}

export const doorsInTwoFiles = {
  name: 'doors-in-two-files',
  setup({ initialOptions: options, onResolve, onLoad, onEnd }) {
    options.banner = { js: `${options.banner.js}const DOORS = exports;` };
    onResolve({ filter: /^(?:hook-)?doors$/ }, ({ path: name }) => ({ path: name, namespace: 'doors' }));
    onLoad({ filter: /./, namespace: 'doors' }, ({ path: name }) => ({ contents: ENTRIES[name](), resolveDir: FULL }));
    onEnd(({ errors }) => {
      if (options.write === false || errors.length > 0) return;
      const fileOf = (name) => path.resolve(projectRoot, options.outdir, name);
      const [hook, rest] = cut(fs.readFileSync(fileOf('main.js'), 'utf8'));
      fs.writeFileSync(fileOf('hook-full.js'), hook);
      fs.writeFileSync(fileOf('main.js'), rest);
    });
  },
};

/** The hook's first bundle calls into hook-full.js, which is loaded at the first such call. */
export const withoutFullHook = {
  name: 'without-full-hook',
  setup({ onResolve, onLoad }) {
    onLoad({ filter: /hook[\\/]full[\\/]index\.ts$/ }, () => ({
      loader: 'ts',
      contents: fullIndex().replace(SOURCE, './hook-full.js#$&'),
    }));
    onResolve({ filter: /^\.\/hook-full\.js#/ }, ({ path: door }) => ({ path: door, external: true }));
    onResolve({ filter: /^\.\.?\/full\// }, () => ({
      errors: [{ text: 'Import it through src/hook/full/index.ts, or every hook call loads the parsers.' }],
    }));
  },
};
