import { applyFixes } from 'markdownlint';
import { lint } from 'markdownlint/sync';
import { format } from 'prettier';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { createProject, snapshot, writeFiles } from '../support/cli.js';

const ODD = 'Import __init__.py from src/*/a/*.py and call rows(x)[0] as https://example.com/a_b says';
const LONG = 'Keep the old reader beside the new one until every stored file has been moved and checked twice';
const KOREAN = '저장된 파일을 모두 옮기고 두 번 확인할 때까지 예전 읽기 코드를 새 코드 옆에 그대로 남겨 둔다';
const flags = (flag, ...values) => values.flatMap((value) => [`--${flag}`, value]);

const COMMANDS = [
  ['session', 'new', 'move', '--goal', `${LONG}. ${ODD}`],
  [
    'plan',
    'set',
    ...flags('done-when', ODD, LONG),
    '--allow',
    'src/**/*.py',
    ...flags('scope-note', KOREAN, 'Node.js'),
    '--gate',
    `test:unit=pytest -k "${LONG}"`,
    '--gate-path',
    'test:unit=src/**',
  ],
  [
    'ticket',
    'add',
    ODD,
    '--body',
    `${LONG}.\n\n- ${KOREAN}`,
    ...flags('criterion', ODD, LONG, KOREAN),
    '--path',
    'src/**',
  ],
  ['ticket', 'add', LONG, '--after', 'T-001', '--start'],
  ['ticket', 'add', KOREAN],
  ['ticket', 'block', 'T-003', `${ODD}: ${LONG}`],
  ['decision', 'add', ODD, '--why', `${ODD}. ${LONG}.`, '--context', KOREAN, '--path', 'src/**', '--avoid', '__init__'],
  ['decision', 'add', KOREAN, '--supersedes', 'D-001', '--alternatives', `- ${LONG}\n- ${ODD}`, '--ticket', 'T-001'],
  [
    'failure',
    'add',
    ODD,
    '--why',
    `${LONG} ${ODD}`,
    '--instead',
    KOREAN,
    ...flags('command', `grep "${LONG}" *_a_*`, 'make  all'),
    '--avoid',
    '__all__',
  ],
  ['reference', 'add', 'https://example.com/_a_/b', ...flags('takeaway', ODD, KOREAN), '--use', LONG],
  ['progress', 'add', ...flags('done', ODD, LONG), '--next', KOREAN],
  ['fact', 'add', ODD, '--source', 'notes.txt'],
  ['pin', 'notes.txt', '--reason', LONG],
  ['step', 'build', 'done', `${LONG} ${ODD}`],
  ['memory', 'propose', ODD, '--why', LONG],
  ['question', 'add', ODD, '--concept', 'packages', '--category', 'python', '--trigger', 'user-asked'],
  ['wrap', '--did', ODD, '--discovered', LONG, '--next', KOREAN],
];
const READINGS = [
  ['show'],
  ['ticket', 'show', 'T-001'],
  ['decision', 'show', 'D-001'],
  ['decision', 'show', 'D-002'],
  ...['reference', 'evidence', 'memory', 'question', 'log'].map((noun) => [noun, 'list']),
];

const FORMATTERS = {
  Prettier: (text) => format(text, { parser: 'markdown' }),
  'Prettier with --prose-wrap always': (text) => format(text, { parser: 'markdown', proseWrap: 'always' }),
  'Prettier, wrapping at 120 with tabs': (text) =>
    format(text, { parser: 'markdown', proseWrap: 'always', printWidth: 120, useTabs: true, tabWidth: 4 }),
  'a save as UTF-16 with CRLF': (text) => Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`, 'utf16le'),
  'a save with decomposed Hangul, trailing spaces and more blank lines': (text) =>
    text
      .normalize('NFD')
      .replace(/(?<=.)$/gm, ' ')
      .replaceAll('\n\n', '\n\n\n'),
  'markdownlint --fix': (text) => applyFixes(text, lint({ strings: { text } }).text),
};

let project, files, before;

/** Lines move, and a ticket's text is Markdown, given as it is wrapped. */
function read() {
  const essential = (key, value) => {
    if (['line', 'lastLine', 'body'].includes(key)) return undefined;
    return key === 'description' ? value.split(/\n\s*\n/).map((block) => block.trim().split(/\s+/).join(' ')) : value;
  };
  return Promise.all(
    READINGS.map(async (words) => {
      const output = JSON.parse((await project.start('--json', ...words)).stdout, essential);
      expect(output.error).toBeUndefined();
      return output;
    }),
  );
}

beforeAll(async () => {
  project = createProject({ 'notes.txt': 'Notes\n' }, { keep: true });
  for (const words of COMMANDS) project.ok(...words);
  files = Object.entries(snapshot(project.root)).filter(
    ([name]) => name.endsWith('.md') && !name.includes('.carryover'),
  );
  before = await read();
}, 120_000);

afterAll(() => project.remove());

test.each(Object.entries(FORMATTERS))('every record reads the same after %s', async (_, formatter) => {
  const formatted = await Promise.all(files.map(async ([name, text]) => [name, await formatter(text)]));
  expect(formatted).not.toEqual(files);
  writeFiles(project.root, Object.fromEntries(formatted));
  expect(await read()).toEqual(before);
  expect(before[0]).toMatchObject({ problems: [], tickets: [{ title: ODD }, { title: LONG }, { title: KOREAN }] });
});
