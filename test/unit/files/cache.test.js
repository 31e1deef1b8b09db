import fs from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import { FileCache } from '../../../src/store/cache/file';
import { scratchFile } from './folder';

const workspace = {};
const newCache = () => new FileCache((text) => ({ text }));
afterEach(() => vi.restoreAllMocks());

test('an unchanged file gives the very same value, and once settled is not opened', () => {
  const [cache, file] = [newCache(), scratchFile('one')];
  const { value } = cache.read(workspace, file);
  vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 10_000);
  expect(cache.read(workspace, file).value).toBe(value);
  const read = vi.spyOn(fs, 'readFileSync');
  expect(cache.read(workspace, file).value).toBe(value);
  expect(read).not.toHaveBeenCalled();
});

test('a second change that leaves every timestamp the same is seen', () => {
  const [cache, file] = [newCache(), scratchFile('one')];
  vi.spyOn(fs, 'statSync').mockReturnValue(fs.statSync(file));
  cache.read(workspace, file);
  fs.writeFileSync(file, 'two');
  expect(cache.read(workspace, file).value.text).toBe('two');
});

test('a file that goes between the stat and the read counts as missing', () => {
  const [cache, file] = [newCache(), scratchFile('one')];
  vi.spyOn(fs, 'statSync').mockReturnValue(fs.statSync(file));
  fs.rmSync(file);
  expect(cache.read(workspace, file)).toBeUndefined();
});
