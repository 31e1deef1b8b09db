import { expect, test } from 'vitest';
import { decode, encode } from '../../../src/store/files/encoding';

const TEXT = '# 티켓\r\n- [ ] T-1 로그인 🙂';
const utf16 = (text) => Buffer.from(text, 'utf16le');
const withBytes = (hex) => Buffer.concat([Buffer.from('# T\n- [ ] T-1 '), Buffer.from(hex, 'hex'), Buffer.from('\n')]);

test.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a BOM', Buffer.from(`\uFEFF${TEXT}`)],
  ['UTF-16LE', utf16(`\uFEFF${TEXT}`)],
  ['UTF-16BE', utf16(`\uFEFF${TEXT}`).swap16()],
  ['UTF-16LE with no BOM', utf16(TEXT)],
  ['UTF-16BE with no BOM', utf16(TEXT).swap16()],
])('%s reads as its text and is written back to the same bytes', (_, bytes) => {
  const decoded = decode(bytes);
  expect(decoded.text).toBe(TEXT);
  expect(decoded.fault).toBeUndefined();
  expect(encode(decoded.text, decoded)).toEqual(bytes);
});

test.each([
  ['CP949', withBytes('b7ceb1d7c0ce'), '로그인', /CP949/],
  ['CP949 beyond EUC-KR', withBytes('8c63b9e6b0a2c7cf'), 'T-1', /CP949/],
  ['Windows-1252', withBytes('636166e9'), 'caf', /not valid UTF-8/],
  ['a NUL byte', withBytes('610062'), 'ab', /NUL/],
])('%s is shown, and named as the cause with its line', (_, bytes, shown, cause) => {
  const { text, fault } = decode(bytes);
  expect(text).toContain(shown);
  expect(fault).toEqual({ line: 2, message: expect.stringMatching(cause) });
});
