import fs from 'node:fs';
import path from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { projectRoot } from '../../scripts/tools/programs.mjs';
import { AGENTS } from '../../src/agents/agents';
import { setupParts } from '../../src/agents/setup/changes';
import { FILE_NAMES } from '../../src/store/layout';
import { createProject } from '../support/cli.js';

const read = (file) => fs.readFileSync(path.join(projectRoot, file), 'utf8');
const [manifest, english, korean, bundle] = [
  'package.json',
  'package.nls.json',
  'package.nls.ko.json',
  'l10n/bundle.l10n.ko.json',
].map((file) => JSON.parse(read(file)));
const matches = (text, pattern) => [...new Set(text.match(pattern))].sort();

/** The first argument of each `vscode.l10n.t('…')`. */
function messagesInCode() {
  const messages = [];
  const visit = (node) => {
    const isCall = ts.isCallExpression(node) && node.expression.getText().endsWith('l10n.t');
    if (isCall && ts.isStringLiteralLike(node.arguments[0])) messages.push(node.arguments[0].text);
    ts.forEachChild(node, visit);
  };
  for (const name of fs.readdirSync(path.join(projectRoot, 'src/extension'), { recursive: true })) {
    if (name.endsWith('.ts')) visit(ts.createSourceFile(name, read(`src/extension/${name}`), 'ES2023', true));
  }
  return messages;
}

/** What the adapters say in the setup dialog. The hook's line has a count, and is translated in the code. */
function messagesOfAdapters() {
  const { root, env } = createProject();
  const parts = AGENTS.flatMap((agent) => setupParts(agent, { env, root, project: false, preapproved: [] }));
  const said = [...parts.map(({ what }) => what), ...AGENTS.flatMap(({ afterSetup }) => afterSetup ?? [])];
  return said.filter((text) => !/^a hook for \d+ events$/.test(text));
}

test('the Korean bundle has every message of the extension, and no other', () => {
  expect(Object.keys(bundle).sort()).toEqual([...new Set([...messagesInCode(), ...messagesOfAdapters()])].sort());
});

test('the manifest has every text in both languages, and no other', () => {
  const keys = matches(read('package.json'), /(?<="%)[\w.]+(?=%")/g);
  expect(Object.keys(english).sort()).toEqual(keys);
  expect(Object.keys(korean).sort()).toEqual(keys);
});

test('each translation is Korean, and keeps the placeholders and links of its English', () => {
  const texts = Object.keys(english).filter((key) => !key.endsWith('.media'));
  const pairs = [...Object.entries(bundle), ...texts.map((key) => [english[key], korean[key]])];
  const fixedParts = (text) => matches(text, /\{\d\}|\(command:[\w.]+\)/g).join();
  expect(pairs.filter(([en, ko]) => !/[가-힣]/.test(ko) || fixedParts(en) !== fixedParts(ko))).toEqual([]);
});

test('every file and command that the manifest refers to exists', () => {
  const text = JSON.stringify([manifest, english, korean]);
  const files = matches(text, /media\/[\w./-]+/g);
  expect(files).toContain('media/icon.png');
  expect(files.filter((file) => !fs.existsSync(path.join(projectRoot, file)))).toEqual([]);
  const commands = manifest.contributes.commands.map(({ command }) => command);
  expect(matches(text, /(?<=command(?::|":"))carryover\.\w+/gi)).toEqual(commands.sort());
});

test('each document that makes a folder a session activates the extension', () => {
  const names = manifest.activationEvents
    .join()
    .match(/store\/\*\/\{(.*?)\}\.md/)[1]
    .split(',');
  expect(names.map((name) => `${name}.md`).sort()).toEqual(Object.values(FILE_NAMES).flat().sort());
});

test('docs/editor.md lists every command', () => {
  const names = manifest.contributes.commands.map(({ command }) => command);
  expect(names.filter((name) => !read('docs/editor.md').includes(`\`${name}\``))).toEqual([]);
});
