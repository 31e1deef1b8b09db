import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { findBooks } from '../src/search/find-books.js';

const books = JSON.parse(readFileSync(new URL('../data/books.json', import.meta.url), 'utf8'));
const idsFor = (query) => findBooks(books, query).map(({ id }) => id);

test('조사가 붙은 낱말도 찾는다', () => {
  assert.deepEqual(idsFor('정원'), [2]);
});

test('자모가 분리된 검색어도 찾는다', () => {
  assert.deepEqual(idsFor('골목'.normalize('NFD')), [3]);
});
