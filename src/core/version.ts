declare const CARRYOVER_VERSION: string | undefined;

/** Set by the bundler. */
export const VERSION = typeof CARRYOVER_VERSION === 'string' ? CARRYOVER_VERSION : '0.0.0';
