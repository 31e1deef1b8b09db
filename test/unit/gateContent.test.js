import fs from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { digestOf, readTree } from '../../src/session/gates/content';
import { Listing } from '../../src/store/git/listing';
import { findWorkspace } from '../../src/store/workspace';
import { projectInProcess } from '../support/inProcess.js';

async function committed(files = {}, folder = '') {
  const project = await projectInProcess({ 'a.txt': 'a\n', 'src/b.txt': 'b\n', ...files }, { git: true });
  project.git('add', '.');
  project.git('commit', '-qm', 'first');
  const tree = () => readTree({ ...findWorkspace(project.root), ...(folder && { tree: project.path(folder) }) });
  return { ...project, tree, content: () => tree().content() };
}

const link = (project, target, name) => fs.symlinkSync(target, project.path(name));

test.each([
  ['an edit', {}, (project) => project.write('a.txt', 'other\n'), ['a.txt']],
  ['a new file with an odd name', {}, (project) => project.write('src/-새 "a"\tb', ''), ['src/-새 "a"\tb']],
  ['a removal', {}, (project) => fs.rmSync(project.path('src'), { recursive: true }), ['src/b.txt']],
  ['an executable bit', {}, (project) => fs.chmodSync(project.path('a.txt'), 0o755), ['a.txt']],
  ['a new link', {}, (project) => link(project, 'nowhere', 'c'), ['c']],
  ['CRLF that git converts', { '.gitattributes': '* text=auto\n' }, (project) => project.write('c', 'c\r\n'), ['c']],
  ["the project's own code in store/", {}, (project) => project.write('store/cart.js', ''), ['store/cart.js']],
])('%s changes the content, and staging or committing it does not', async (_, files, change, changed) => {
  const project = await committed(files);
  const before = project.content();
  change(project);
  const after = project.content();
  expect(before.differencesFrom(after, 5)).toEqual(changed);
  project.git('add', '.');
  expect(digestOf(project.content())).toBe(digestOf(after));
  await project.act('ticket add', { title: 'A change in the store' });
  project.git('add', '.');
  project.git('commit', '-qm', 'second');
  expect(digestOf(project.content())).toBe(digestOf(after));
});

test('a change is seen where git is told not to look, and in a clone inside the project', async () => {
  const project = await committed();
  project.git('init', '-q', 'inner');
  project.write('inner/c.txt', 'c');
  const before = project.content();
  project.git('update-index', '--assume-unchanged', 'a.txt');
  project.git('update-index', '--skip-worktree', 'src/b.txt');
  expect(digestOf(project.content())).toBe(digestOf(before));
  for (const file of ['a.txt', 'inner/c.txt', 'src/b.txt']) project.write(file, 'other');
  expect(before.differencesFrom(project.content(), 5)).toEqual(['a.txt', 'inner/c.txt', 'src/b.txt']);
});

test('a project in a subfolder of its repository has only its own files', async () => {
  const project = await committed({}, 'src');
  const before = project.content();
  for (const file of ['a.txt', 'src/b.txt', 'src/c.txt']) project.write(file, 'other');
  expect(before.differencesFrom(project.content(), 5)).toEqual(['b.txt', 'c.txt']);
});

test("a file's filter is never run, and its change counts whether it is staged or not", async () => {
  const project = await committed({ '.gitattributes': '*.txt filter=shout\n' });
  project.git('config', 'filter.shout.clean', 'touch ../ran; tr a-z A-Z');
  const before = project.content();
  project.write('a.txt', 'z\n');
  const after = project.content();
  expect([before.differencesFrom(after, 5), fs.existsSync(project.path('../ran'))]).toEqual([['a.txt'], false]);
  project.git('add', '.');
  expect([digestOf(project.content()), project.tree().stagedApart]).toEqual([digestOf(after), []]);
});

test('a listing is changed, filtered and compared as a map would be', () => {
  const path = fc.constantFrom('a', 'a.b', 'a/b', 'a/b/c', 'ab', 'b', '가', '😀', '\uFF21', 'z\tz');
  const heads = fc.array(fc.tuple(path, fc.constantFrom('H 1', 'H 22', undefined))).map((list) => new Map(list));
  const listed = (map) => new Listing().with(map);
  fc.assert(
    fc.property(heads, heads, (first, second) => {
      const both = new Map([...first, ...second]);
      const changed = listed(first).with(second);
      expect(changed.bytes).toEqual(listed(both).bytes);
      const differing = [...both.keys()].filter((key) => both.get(key) !== first.get(key));
      expect(listed(first).differencesFrom(changed, 20).sort()).toEqual(differing.sort());
      const under = [...both.keys()].filter((key) => key.startsWith('a') && both.get(key));
      expect(changed.pathsStartingWith('a').sort()).toEqual(under.sort());
      expect(
        changed
          .filter((key) => key.startsWith('a'))
          .pathsStartingWith('')
          .sort(),
      ).toEqual(under);
    }),
    { seed: 1, numRuns: 300 },
  );
});
