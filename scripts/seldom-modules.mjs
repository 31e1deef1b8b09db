// The hook runs around every tool call, and pays for each byte of hook-main.js whether it runs it or not. So the modules
// that a quiet call does not need are left out of it, and fetched from hook-seldom.js at their first use.
import path from 'node:path';
import { projectRoot } from './tools/programs.mjs';

/** Below `src/`. What they import is bundled a second time, so it must hold no state that the two bundles share. */
const SELDOM = [
  'hook/words/index',
  'core/capture/prompts',
  'core/capture/request',
  'core/capture/todos',
  'core/capture/untouchedLines',
  'core/closingQuestion',
  'core/documents/ids',
  'core/guards/decision',
  'core/guards/failure',
  'core/guards/removalRequest',
  'core/secrets/index',
  'core/tools/bulkWrites',
  'core/tools/patch',
  'core/tools/powerShell',
];

const fileOf = (name) => path.join(projectRoot, 'src', `${name}.ts`);

/** Each module runs only when it is first asked for. */
export const seldomEntry = {
  name: 'seldom-entry',
  setup(build) {
    build.onResolve({ filter: /^seldom$/ }, () => ({ path: 'seldom', namespace: 'seldom' }));
    build.onLoad({ filter: /./, namespace: 'seldom' }, () => ({
      contents: SELDOM.map((name) => `exports['${name}'] = () => require('./src/${name}');`).join('\n'),
      resolveDir: projectRoot,
    }));
  },
};

export const withoutSeldomModules = {
  name: 'without-seldom-modules',
  setup(build) {
    build.onResolve({ filter: /^\./ }, ({ path: given, resolveDir }) => {
      const target = path.resolve(resolveDir, given);
      const name = SELDOM.find((other) => [`${target}.ts`, path.join(target, 'index.ts')].includes(fileOf(other)));
      return name && { path: `./hook-seldom.js#${name}`, external: true };
    });
  },
};
