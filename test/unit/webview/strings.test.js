import fs from 'node:fs';
import path from 'node:path';
import ts from 'typescript';
import { afterEach, expect, test, vi } from 'vitest';
import { defineStrings } from '../../../webview/language/translate';

const WEBVIEW = path.resolve(import.meta.dirname, '../../../webview');
const files = fs.readdirSync(WEBVIEW, { recursive: true });
const tables = files.filter((file) => path.basename(file) === 'strings.ts');
const placeholders = (text) => [...new Set(text.match(/\{\d\}/g))].sort();
const hasWords = (text) => /[A-Za-z]{2}/.test(text);

afterEach(() => vi.unstubAllGlobals());

test.each(tables)('every string of %s has its Korean, with the same placeholders', async (file) => {
  const { t } = await import(path.join(WEBVIEW, file));
  expect(Object.keys(t.table)).not.toEqual([]);
  for (const [key, [english, korean]] of Object.entries(t.table)) {
    if (hasWords(english)) expect(korean, key).toMatch(/[가-힣]/);
    expect(placeholders(korean), key).toEqual(placeholders(english));
  }
});

function literalWords(source) {
  const found = [];
  function visit(node) {
    const isSpoken = ts.isJsxAttribute(node) && /^(aria-label|label|title|placeholder|text)$/.test(node.name.getText());
    const text = isSpoken ? node.initializer?.text : ts.isJsxText(node) && node.text;
    if (text && hasWords(text)) found.push(text.trim());
    ts.forEachChild(node, visit);
  }
  visit(ts.createSourceFile('view.tsx', source, ts.ScriptTarget.Latest, true));
  return found;
}

test('no component has words of its own', () => {
  expect(literalWords('<p title="One" class="x">Two {t("three")}</p>')).toEqual(['One', 'Two']);
  const sources = files
    .filter((file) => file.endsWith('.tsx'))
    .map((file) => fs.readFileSync(path.join(WEBVIEW, file)));
  expect(sources.flatMap((source) => literalWords(String(source)))).toEqual([]);
});

test.each([
  ['en', 1, '1 card in $& {0}'],
  ['en', 1200, '1,200 cards in $& {0}'],
  ['ko', 1, '$& {0}에 1개'],
])('in %s, %i is counted rightly and stored text is put in as it is', (lang, count, text) => {
  vi.stubGlobal('document', { documentElement: { lang } });
  const t = defineStrings({ cards: ['{0} card in {1}|{0} cards in {1}', '{1}에 {0}개'] });
  expect(t('cards', count, '$& {0}')).toBe(text);
});
