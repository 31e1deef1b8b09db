import { expect, test } from 'vitest';
import { discardsOf } from '../../../src/core/history/destructive';

const discard = (line) => discardsOf(line)[0];
const ALL = ['modified', 'untracked', 'ignored'];

test.each([
  ['git reset --hard HEAD~1', ['modified'], []],
  ['git stash', ['modified'], []],
  ['git stash save "half done"', ['modified'], []],
  ['git stash push -um "half done" src', ['modified', 'untracked'], ['src']],
  ['git stash --all -- store', ALL, ['store']],
  ['git clean -fd', ['untracked'], ['.']],
  ['git clean -xfd store', ['untracked', 'ignored'], ['store']],
  ['git clean -fdX', ['ignored'], ['.']],
  ['git checkout -- .', ['modified'], ['.']],
  ['git checkout HEAD store', ['modified'], ['HEAD', 'store']],
  ['git checkout -f main', ['modified'], []],
  ['git switch --discard-changes main', ['modified'], []],
  ['git restore --source HEAD~2 :/', ['modified'], []],
  ['git rm -rf store', ['modified'], ['store']],
  ['sudo rm -rf store/* "$OUT"', ALL, ['store/*']],
  ['pwsh -c "Remove-Item -Recurse -Force store"', ALL, ['store']],
])('%s throws work away', (line, takes, paths) => {
  expect(discard(line)).toMatchObject({ takes, paths });
});

test.each([
  'git reset HEAD~1',
  'git reset --soft HEAD~1',
  'git stash pop',
  'git stash list',
  'git stash --help',
  'git clean -nfd',
  'git clean -d',
  'git checkout -b store',
  'git switch main',
  'git restore --staged .',
  'git rm -rf --cached store',
  'git constructor',
  'rm -rf "$DIR"',
  'echo git reset --hard',
])('%s does not', (line) => {
  expect(discard(line)).toBeUndefined();
});

test.each(['git clean -fd -e store', 'git clean -fd --exclude=store', "git stash -u -- . ':!store'"])(
  '%s spares the store',
  (line) => {
    expect(discard(line).except).toEqual(['store']);
  },
);
