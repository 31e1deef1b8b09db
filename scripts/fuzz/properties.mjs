import fc from 'fast-check';
import { ONE_FIELD_PROPERTIES } from '../../test/unit/properties/oneField.js';
import { PROPERTIES } from '../../test/unit/properties/properties.js';

const BATCH = 200;

/** Gives each property an equal share of the time, and reports the smallest input that breaks it. */
export function fuzzProperties(properties, { milliseconds, seed, report }, batch = BATCH) {
  let runs = 0;
  for (const [name, property] of Object.entries(properties)) {
    const deadline = Date.now() + milliseconds / Object.keys(properties).length;
    for (let round = 0; Date.now() < deadline; round++) {
      const result = fc.check(property, { seed: seed + round, numRuns: batch });
      runs += result.numRuns;
      if (!result.failed) continue;
      const cause = result.errorInstance?.message ?? 'Too many inputs were passed over.';
      report(name, `${JSON.stringify(result.counterexample)}\n${cause.slice(0, 1000)}`);
      break;
    }
  }
  return runs;
}

export const fuzz = (options) => fuzzProperties({ ...PROPERTIES, ...ONE_FIELD_PROPERTIES }, options);
