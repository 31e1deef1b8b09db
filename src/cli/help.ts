import { ACTIONS } from '../actions';
import type { Action } from '../actions/action';
import { parametersOf, usageOf } from '../actions/parameters';
import { lines, paragraphs, table } from '../actions/present';

/** Doors of their own, which talk to an agent and not to a person. */
export const DOORS = [
  {
    name: 'hook',
    usage: 'hook AGENT',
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

/** What most people use. The first help screen must stay within 30 lines. */
const EVERYDAY: Readonly<Record<string, readonly (readonly [usage: string, summary: string])[]>> = {
  Begin: [
    ['setup AGENT', 'Connect an agent, once.'],
    ['session new ID --goal TEXT', 'Open a line of work.'],
    ['start ID --agent NAME', 'Start an agent on it.'],
    ['run --agent NAME', 'Have an agent work through the tickets by itself.'],
    ['adopt PATH', 'Use tickets or decisions that you already have.'],
  ],
  Record: [
    ['ticket add|start|done|block|drop|list', 'The pieces of work.'],
    ['remember TEXT', 'A rule of yours, which the agent is to keep.'],
    ['decision add TITLE --why TEXT', 'A choice that is to hold.'],
    ['failure add TITLE --why TEXT', 'An approach that is not to be tried again.'],
    ['plan set', 'The goal, the scope and the gates.'],
  ],
  Look: [
    ['status', 'What needs you, and what happened since you last looked.'],
    ['show', 'The whole session.'],
    ['brief', 'What the agent is told.'],
    ['search TEXT', 'Find a record.'],
  ],
  Mend: [
    ['restore', 'Bring back records that were lost.'],
    ['doctor', 'Find what is wrong with the setup.'],
    ['check --fix', 'Find and mend what is wrong in the files.'],
    ['pause|resume', 'Silence the hooks, and wake them.'],
  ],
};

const PURPOSE =
  "Carryover keeps a coding agent's tickets, decisions and failed attempts, and briefs it after every compaction.";
const USAGE = 'Usage: carryover COMMAND [ARGUMENT…] [-C DIR] [--session ID] [--json]';

function overview(): string {
  const rows = Object.entries(EVERYDAY).flatMap(([group, commands]) =>
    commands.map(([usage, summary], at) => [at === 0 ? group : '', usage, summary]),
  );
  return paragraphs(
    lines(PURPOSE, USAGE),
    indented(rows),
    'Run "carryover COMMAND --help" for its flags and examples, and "carryover help --all" for every command.',
  );
}

export function allHelp(): string {
  const nouns = [...new Set(ACTIONS.map(({ name }) => name.split(' ')[0] ?? ''))];
  const rows = nouns.map((noun) => {
    const actions = LISTED.filter(({ name }) => name.split(' ')[0] === noun);
    const verbs = actions.map(({ name }) => name.slice(noun.length + 1));
    const summary = actions.find(({ name }) => name === noun)?.summary;
    const others = verbs.filter(Boolean).join(', ');
    return [noun, summary && others ? `${summary} Also: ${others}` : (summary ?? others)];
  });
  return paragraphs(
    lines(PURPOSE, USAGE),
    indented([...rows, ...DOORS.map(({ name, summary }) => [name, summary])]),
    'Run "carryover COMMAND --help" for its flags and examples. Exit codes: 0 done, 1 refused or failed, 2 wrong usage.',
  );
}

/** For one command, for the commands of one noun, or with no name for the everyday ones. */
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
