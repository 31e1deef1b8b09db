import { expect, test } from 'vitest';
import { linesWithSecrets, maskSecrets } from '../../src/core/secrets';
import { ORDINARY, SECRETS } from '../support/secret-shapes.js';

test.each(SECRETS)('the secret in %j is masked, once (case %#)', (text, secret) => {
  const masked = text.replace('§', '[masked]');
  expect(maskSecrets(text.replace('§', () => secret))).toBe(masked);
  expect(maskSecrets(masked)).toBe(masked);
});

test.each(ORDINARY)('%s is left alone', (text) => {
  expect(maskSecrets(text)).toBe(text);
});

test('a secret is found by the line on which it starts', () => {
  const [, key] = SECRETS.find(([, secret]) => secret.includes('PGP'));
  expect(linesWithSecrets(`API_KEY=[masked]\r\n${key}\nfine\nPGPASSWORD=tangerine\n`)).toEqual([2, 9]);
});
