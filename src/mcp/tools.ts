import type { Action } from '../actions/action';
import { parametersOf, type Parameter } from '../actions/parameters';
import { byteLength } from '../core/text';

/** What every client pays for in each request, as `tools/list` gives it. */
const MAX_SCHEMA_BYTES = 4000;

interface Group {
  readonly name: string;
  readonly purpose: string;
  /** The first words of its actions. */
  readonly nouns: readonly string[];
}

const byNoun = (name: string, purpose: string): Group => ({ name, purpose, nouns: [name] });

/** Clients keep these names in their approval rules, so neither they nor their nouns may change. */
const GROUPS: readonly Group[] = [
  {
    name: 'session',
    purpose: "The job's state. Call brief first, and after each compaction.",
    nouns: ['brief', 'use', 'show', 'search', 'session', 'plan'],
  },
  byNoun('ticket', 'Pieces of work. Start one before you edit.'),
  { name: 'decision', purpose: "Choices, with why, and the user's standing rules.", nouns: ['decision', 'remember'] },
  byNoun('failure', 'Approaches that failed, with why.'),
  byNoun('reference', 'Sources that you used.'),
  byNoun('progress', 'What was done, and what is next.'),
];
const REST: Group = { name: 'more', purpose: 'Every other action.', nouns: [] };

export const HELP = 'help';

export interface Tool {
  readonly name: string;
  readonly description: string;
  readonly inputSchema: { type: 'object'; properties: Record<string, { type: string }>; required?: string[] };
}

const HELP_TOOL: Tool = {
  name: HELP,
  description: 'Lists every action, or with `action` (as "ticket add") explains its input.',
  inputSchema: { type: 'object', properties: { action: { type: 'string' } } },
};

const ACTION_SCHEMA: Tool['inputSchema'] = {
  type: 'object',
  properties: { action: { type: 'string' }, input: { type: 'object' } },
  required: ['action'],
};

const nounOf = ({ name }: Action): string => name.split(' ')[0] ?? '';

export const toolOf = (action: Action): string =>
  (GROUPS.find(({ nouns }) => nouns.includes(nounOf(action))) ?? REST).name;

/** Its name within its tool: `add` for `ticket add`. */
export const verbOf = (action: Action): string => action.name.replace(`${toolOf(action)} `, '');

function signature(action: Action, shows: (parameter: Parameter) => boolean): string {
  const keys = parametersOf(action)
    .filter(shows)
    .map(({ key, type, required }) => `${key}${type === 'list' ? '[]' : ''}${required ? '' : '?'}`);
  return keys.length > 0 ? `${verbOf(action)}{${keys.join(',')}}` : verbOf(action);
}

const firstWordOf = (action: Action): string => verbOf(action).split(' ')[0] ?? '';
const isMain = ({ required, positional }: Parameter): boolean => required || positional;

/** Ways to list a tool's actions, longest first. The last has a fixed size, so the budget can always be met. */
const LISTINGS: readonly ((actions: readonly Action[]) => string[])[] = [
  (actions) => actions.map((action) => signature(action, () => true)),
  (actions) => actions.map((action) => signature(action, (key) => verbOf(action) === 'add' || isMain(key))),
  (actions) => actions.map((action) => signature(action, isMain)),
  (actions) => actions.map(verbOf),
  (actions) => [...new Set(actions.map(firstWordOf)), `see ${HELP}`],
  () => [`see ${HELP}`],
];

/** Always the same eight tools. While they are over the budget, the longest gets a shorter listing. */
export function listTools(actions: readonly Action[]): Tool[] {
  const forms = [...GROUPS, REST].map(({ name, purpose }) => {
    const own = actions.filter((action) => toolOf(action) === name);
    return LISTINGS.map((list): Tool => {
      return { name, description: `${purpose} action{input}: ${list(own).join('; ')}`, inputSchema: ACTION_SCHEMA };
    });
  });
  const chosen = (): Tool[] => [...forms.flatMap((left) => left.slice(0, 1)), HELP_TOOL];
  const sizeOf = (value: unknown): number => byteLength(JSON.stringify(value));
  while (sizeOf(chosen()) > MAX_SCHEMA_BYTES) {
    const [longest] = forms.filter((left) => left.length > 1).sort((a, b) => sizeOf(b[0]) - sizeOf(a[0]));
    if (!longest?.shift()) break;
  }
  return chosen();
}
