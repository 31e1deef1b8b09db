// Usage: node esbuild.mjs [BUNDLE...]
import { ALWAYS_BUILT, buildBundle, BUNDLES } from './scripts/bundles.mjs';

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BUNDLES);
const unknown = names.find((name) => !Object.hasOwn(BUNDLES, name));
if (unknown) throw new Error(`No bundle named "${unknown}". Choose from: ${Object.keys(BUNDLES).join(', ')}.`);

await Promise.all([...new Set([...names, ...ALWAYS_BUILT])].map((name) => buildBundle(name)));
