import fs from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { replaceBytes, updateFile } from '../../../src/store/files/write';
import { namesBeside, scratchFile, textOf } from './folder';

/** As on Windows, where a file that some program has open cannot be replaced. `holder` says whether it is still open. */
function refuseRenames(isTarget, code, holder) {
  const rename = fs.renameSync;
  const spy = vi.spyOn(fs, 'renameSync').mockImplementation((from, to) => {
    if (isTarget(to) && holder()) throw Object.assign(new Error(code), { code, syscall: 'rename' });
    rename(from, to);
  });
  onTestFinished(() => spy.mockRestore());
}

const append = (file, options) => updateFile(file, (text) => ({ text: `${text}ours\n` }), options);

test.each(['EPERM', 'EACCES', 'EBUSY'])(
  'a write waits out %s, and keeps what the holder wrote meanwhile',
  async (code) => {
    const file = scratchFile('old\n');
    let tries = 0;
    refuseRenames(
      (to) => to === file,
      code,
      () => ++tries < 3 && (fs.appendFileSync(file, 'theirs\n') ?? true),
    );
    await append(file);
    expect(textOf(file)).toBe('old\ntheirs\ntheirs\nours\n');
    expect(namesBeside(file)).toEqual(['TICKETS.md']);
  },
);

test('bytes that are put back wait too', async () => {
  const file = scratchFile('new\n');
  let tries = 0;
  refuseRenames(
    (to) => to === file,
    'EPERM',
    () => ++tries < 3,
  );
  await replaceBytes(file, Buffer.from('new\n'), Buffer.from('old\n'));
  expect(textOf(file)).toBe('old\n');
});

test.each([
  ['file', (to) => to.endsWith('TICKETS.md'), 'permission is denied'],
  ['lock', (to) => to.endsWith('.lock'), 'is busy'],
])('a %s that is refused for good ends in an error, and nothing changes', async (_, isTarget, message) => {
  const file = scratchFile('old\n');
  refuseRenames(isTarget, 'EPERM', () => true);
  await expect(append(file, { neverWaits: true })).rejects.toThrow(message);
  await expect(append(file)).rejects.toThrow(message);
  expect([textOf(file), namesBeside(file)]).toEqual(['old\n', ['TICKETS.md']]);
});
