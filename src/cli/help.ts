import { ACTIONS } from '../actions';
import type { Action } from '../actions/action';
import { parametersOf, usageOf } from '../actions/parameters';
import { lines, paragraphs, table } from '../actions/present';

/** Doors of their own, which talk to an agent and not to a person. */
export const DOORS = [
  {
    name: 'hook',
    usage: 'hook codex|claude|gemini',
    summary: "Answer an agent's hook. The lines that setup installs call it.",
  },
  {
    name: 'mcp',
    usage: 'mcp [-C DIR] [--session ID]',
    summary: 'Serve the commands that read and record to an MCP client, over stdio.',
  },
] as const;

/** Without the one that only git runs. */
const LISTED = ACTIONS.filter(({ name }) => name !== 'merge-driver run');

const indented = (rows: readonly (readonly string[])[]): string => table(rows).replace(/^/gm, '  ');

export const COMMON_FLAGS = [
  ['-C DIR', 'Run as if started in DIR.'],
  ['--session ID', 'The session, where it is not the one that would be found.'],
  ['--json', 'Print JSON.'],
] as const;

function actionHelp(action: Action): string {
  const parameters = parametersOf(action).map(({ flag, type, placeholder, description, positional }) => [
    positional ? placeholder : type === 'switch' ? flag : `${flag} ${placeholder}`,
    type === 'list' && !positional ? `${description} Repeatable.` : description,
  ]);
  return paragraphs(
    `Usage: carryover ${usageOf(action)}`,
    lines(action.summary, action.details),
    indented([...parameters, ...COMMON_FLAGS]),
    lines('Examples:', ...action.examples.map((example) => `  carryover ${action.name} ${example}`.trimEnd())),
  );
}

function overview(): string {
  const nouns = [...new Set(ACTIONS.map(({ name }) => name.split(' ')[0] ?? ''))];
  const rows = nouns.map((noun) => {
    const actions = LISTED.filter(({ name }) => name.split(' ')[0] === noun);
    const verbs = actions.map(({ name }) => name.slice(noun.length + 1));
    return [noun, actions.find(({ name }) => name === noun)?.summary ?? verbs.join(', ')];
  });
  return paragraphs(
    "Carryover keeps a coding agent's tickets, decisions and failed attempts, and briefs it after every compaction.",
    'Usage: carryover COMMAND [ARGUMENT…] [-C DIR] [--session ID] [--json]',
    indented([...rows, ...DOORS.map(({ name, summary }) => [name, summary])]),
    lines(
      'To begin:',
      '  carryover setup claude',
      '  carryover session new login --goal "Move login to JWT"',
      '  carryover start login --agent claude',
    ),
    'Run "carryover COMMAND --help" for its flags and examples. Exit codes: 0 done, 1 refused or failed, 2 wrong usage.',
  );
}

/** For one command, for the commands of one noun, or with no name for all. */
export function helpFor(name: string): string {
  if (!name) return overview();
  const action = ACTIONS.find((candidate) => candidate.name === name);
  const below = LISTED.filter((candidate) => candidate.name.startsWith(`${name} `));
  return paragraphs(
    action && actionHelp(action),
    below.length > 0 && indented(below.map((other) => [`carryover ${other.name}`, other.summary])),
    below.length > 0 && `Run "carryover ${name} COMMAND --help" for its flags and examples.`,
  );
}
