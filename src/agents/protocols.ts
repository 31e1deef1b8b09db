import { AGENTS } from './list';
import type { Protocol } from './protocol';

/** The build leaves the rest of each adapter out of this list: see `protocolsOnly` in scripts/lazy-loading.mjs. */
export const PROTOCOLS: readonly Protocol[] = AGENTS;
