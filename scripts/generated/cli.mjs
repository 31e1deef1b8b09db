import { ACTIONS } from '../../src/actions';
import { parametersOf, usageOf } from '../../src/actions/parameters';
import { COMMON_FLAGS, DOORS } from '../../src/cli/help';
import { code, table } from './markdown.mjs';

const anchorOf = (name) => `[${code(name)}](#${name.replaceAll(' ', '-')})`;

function sectionOf(action) {
  const rows = parametersOf(action).map(({ flag, type, placeholder, description, positional }) => [
    code(positional ? placeholder : type === 'switch' ? flag : `${flag} ${placeholder}`),
    description,
  ]);
  const examples = action.examples.map((example) => `carryover ${action.name} ${example}`.trimEnd());
  return [
    `### ${action.name}`,
    `${code(usageOf(action))} (${action.effect})`,
    [action.summary, action.details].filter(Boolean).join('\n'),
    rows.length > 0 && table(['argument', 'meaning'], rows),
    ['```sh', ...examples, '```'].join('\n'),
  ];
}

export function cliReference() {
  const nouns = [...new Set([...ACTIONS, ...DOORS].map(({ name }) => name.split(' ')[0]))];
  const contents = nouns.map((noun) => {
    const named = [...ACTIONS, ...DOORS].filter(({ name }) => name.split(' ')[0] === noun);
    return `- ${named.map(({ name }) => anchorOf(name)).join(', ')}`;
  });
  const parts = [
    '# The command line',
    '`npm run docs` writes this page from the definitions in `src/actions/`. `carryover COMMAND --help` prints the same.',
    'Every command takes these flags, and asks nothing when it has no terminal. `…` marks what can be repeated.',
    table(
      ['flag', 'meaning'],
      COMMON_FLAGS.map(([flag, meaning]) => [code(flag), meaning]),
    ),
    'The exit code is 0 when done, 1 when refused or failed, and 2 for wrong usage. `hook` always exits 0. A command that\n' +
      'adds a record prints its id first. With `--json`, a failure prints `{ "error": { "code", "message", "next" } }`.',
    'Each command has one effect:',
    table(
      ['effect', 'meaning'],
      [
        ['read', 'Changes no document.'],
        ['record', 'Writes to the store.'],
        ['privileged', "Runs a command or widens an agent's limits. It is never pre-approved, nor offered over MCP."],
      ],
    ),
    '## Commands',
    contents.join('\n'),
    ...ACTIONS.flatMap(sectionOf),
    ...DOORS.flatMap(({ name, usage, summary }) => [`### ${name}`, code(usage), summary]),
  ];
  return `${parts.filter(Boolean).join('\n\n')}\n`;
}
