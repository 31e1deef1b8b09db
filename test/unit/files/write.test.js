import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { LIMITS } from '../../../src/core/limits';
import { updateFile } from '../../../src/store/files/write';
import { namesBeside, scratchFile, textOf } from './folder';

const append = (file, line, create) => updateFile(file, (text = '') => ({ text: text + line, create, result: line }));
const beside = (file, name) => path.join(path.dirname(file), name);

test('writers in one process lose nothing and leave nothing behind', async () => {
  const file = scratchFile();
  const lines = Array.from({ length: 50 }, (_, number) => `line ${number}\n`);
  await Promise.all(lines.map((line) => append(file, line)));
  expect(textOf(file).split(/^/m).sort()).toEqual(lines.sort());
  expect(namesBeside(file)).toEqual(['TICKETS.md']);
});

test('a write keeps the encoding, the mode and a symbolic link', async () => {
  const file = scratchFile(Buffer.from('\uFEFF가\r\n', 'utf16le'));
  fs.chmodSync(file, 0o660);
  fs.symlinkSync(file, beside(file, 'link.md'));
  await append(beside(file, 'link.md'), '나');
  expect(fs.readFileSync(file, 'utf16le')).toBe('\uFEFF가\r\n나');
  expect(fs.statSync(file).mode & 0o777).toBe(0o660);
  expect(fs.lstatSync(beside(file, 'link.md')).isSymbolicLink()).toBe(true);
});

test("what is written belongs to the folder's owner, even when root writes it", async () => {
  const file = scratchFile('a');
  const owner = process.getuid() || 1234;
  for (const owned of [file, path.dirname(file)]) fs.chownSync(owned, owner, -1);
  const detail = beside(file, 'tickets/T-1.md');
  await append(file, 'b', [{ path: detail, text: '' }]);
  expect([file, detail, path.dirname(detail)].map((made) => fs.statSync(made).uid)).toEqual([owner, owner, owner]);
});

test('a file with the longest name can be locked', async () => {
  const file = scratchFile('a', `${'가'.repeat(84)}.md`);
  await append(file, 'b');
  expect(textOf(file)).toBe('ab');
});

describe('a refused write leaves the bytes as they were', () => {
  test.each([
    ['CP949', Buffer.from('b7ceb1d7c0ce', 'hex'), 'x', /TICKETS\.md, line 1: .*CP949/],
    ['a NUL in the new text', Buffer.from('a'), '\0', /NUL/],
    ['a result past the limit', Buffer.from('a'), 'x'.repeat(LIMITS.fileBytes), /limit of 16 MiB/],
    ['a file past the limit', Buffer.alloc(LIMITS.fileBytes + 1, 'a'), 'x', /TICKETS\.md: .*limit of 16 MiB/],
  ])('%s', async (_, bytes, line, cause) => {
    const file = scratchFile(bytes);
    await expect(append(file, line)).rejects.toThrow(cause);
    expect(fs.readFileSync(file).equals(bytes)).toBe(true);
    expect(namesBeside(file)).toEqual(['TICKETS.md']);
  });

  test('a detail file that is already there', async () => {
    const file = scratchFile('a');
    fs.writeFileSync(beside(file, 'old.md'), 'theirs');
    const create = ['new.md', 'old.md'].map((name) => ({ path: beside(file, name), text: 'ours' }));
    await expect(append(file, 'b', create)).rejects.toThrow(/old\.md already exists/);
    expect([textOf(file), textOf(beside(file, 'old.md'))]).toEqual(['a', 'theirs']);
    expect(namesBeside(file)).toEqual(['TICKETS.md', 'old.md']);
  });

  test('a file that another program never stops changing', async () => {
    const file = scratchFile('');
    const update = updateFile(file, () => {
      fs.appendFileSync(file, '.');
      return { text: 'ours' };
    });
    await expect(update).rejects.toThrow(/keeps being changed/);
    expect(textOf(file)).toMatch(/^\.+$/);
  });
});

test.each([
  ['edits the file directly', (file) => fs.appendFileSync(file, 'theirs '), 'old theirs ours'],
  ['breaks the lock', (file) => fs.rmSync(beside(file, '.TICKETS.md.lock'), { recursive: true }), 'old ours'],
])('a write starts again when someone %s', async (_, interfere, expected) => {
  const file = scratchFile('old ');
  let runs = 0;
  await updateFile(file, (text) => {
    if (runs++ === 0) interfere(file);
    return { text: `${text}ours`, create: [{ path: beside(file, `run-${runs}.md`), text: 'detail' }] };
  });
  expect(textOf(file)).toBe(expected);
  expect(namesBeside(file)).toEqual(['TICKETS.md', 'run-2.md']);
});

test('a lock from another machine is broken once its holder makes no progress', async () => {
  const file = scratchFile('a');
  fs.mkdirSync(beside(file, '.TICKETS.md.lock/elsewhere-1-x'), { recursive: true });
  await append(file, 'b');
  expect(textOf(file)).toBe('ab');
  expect(namesBeside(file)).toEqual(['TICKETS.md']);
});
