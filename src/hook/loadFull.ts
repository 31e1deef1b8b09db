import type * as Full from './full';

let loaded: typeof Full | undefined;

/** The second bundle, with the parsers and the briefing. A call with nothing to say never loads it. */
export const full = (): typeof Full =>
  (loaded ??= process.getBuiltinModule('node:module').createRequire(__filename)('./hook-full.js') as typeof Full);
