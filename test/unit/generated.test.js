import { expect, test } from 'vitest';
import manifest from '../../package.json';
import texts from '../../package.nls.json';
import { cliReference } from '../../scripts/generated/cli.mjs';
import { thirdPartyNotices } from '../../scripts/generated/notices.mjs';
import { settingsReference, settingsSchema } from '../../scripts/generated/settings.mjs';

test.each([
  ['docs/cli.md', cliReference],
  ['docs/settings.md', () => settingsReference(manifest, texts)],
  ['media/carryover.schema.json', settingsSchema],
  ['THIRD-PARTY-NOTICES.md', thirdPartyNotices],
])('%s is current; "npm run docs" rewrites it', async (file, generate) => {
  await expect(await generate()).toMatchFileSnapshot(`../../${file}`);
});
