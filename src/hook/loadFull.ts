import { loadBundle } from '../store/cache/code';
import type * as Full from './full';

/** The second bundle, with the parsers and the briefing. A call with nothing to say never loads it. */
export const full = (): typeof Full => loadBundle('hook-full.js') as typeof Full;
