declare const CARRYOVER_VERSION: string | undefined;
declare const CARRYOVER_BUILD: string | undefined;

/** Set by the bundler. */
export const VERSION = typeof CARRYOVER_VERSION === 'string' ? CARRYOVER_VERSION : '0.0.0';

/** A hash of the source. A cache made by other code may hold other readings. */
export const BUILD = typeof CARRYOVER_BUILD === 'string' ? CARRYOVER_BUILD : 'source';
