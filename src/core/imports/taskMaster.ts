import { parse, printParseErrorCode, type ParseError } from 'jsonc-parser';
import * as v from 'valibot';
import type { KnownStatus } from '../documents/tickets/words';
import type { LineProblem } from '../markdown/page';
import { Refusal } from '../refusal';
import { Id, paragraphs, Text, Title, unknownStatus, type ForeignTicket, type ImportSource } from './source';

const STATUSES: Readonly<Record<string, KnownStatus>> = {
  pending: 'todo',
  'in-progress': 'doing',
  review: 'doing',
  blocked: 'blocked',
  deferred: 'blocked',
  done: 'done',
  completed: 'done',
  cancelled: 'dropped',
};

const DEFAULT_TAG = 'master';

const Task = v.object({
  id: Id,
  title: Title,
  status: v.optional(v.string(), 'pending'),
  description: Text,
  details: Text,
  testStrategy: Text,
  dependencies: v.nullish(v.array(Id), []),
  subtasks: v.nullish(v.array(v.object({ title: Title, status: Text })), []),
});
const List = v.object({ tasks: v.array(v.unknown()) });

/** By tag. A file from before tags is one list. */
function listsIn(json: unknown): Map<string, unknown[]> {
  if (v.is(List, json)) return new Map([[DEFAULT_TAG, json.tasks]]);
  const tagged = v.is(v.record(v.string(), v.unknown()), json) ? Object.entries(json) : [];
  return new Map(tagged.flatMap(([tag, list]) => (v.is(List, list) ? [[tag, list.tasks]] : [])));
}

const statusOf = (word: string): KnownStatus | undefined =>
  Object.hasOwn(STATUSES, word) ? STATUSES[word] : undefined;

/** A stray backslash spoils one character of a text. After any other fault, tasks may be missing. */
function syntaxProblems(text: string, errors: readonly ParseError[]): LineProblem[] {
  return errors.map(({ error, offset }) => {
    const [line, fault] = [text.slice(0, offset).split('\n').length, printParseErrorCode(error)];
    if (fault !== 'InvalidEscapeCharacter')
      throw new Refusal('unreadable', `Line ${line} is not valid JSON (${fault}).`, 'Mend it, then try again.');
    return { line, message: 'A backslash on this line is not valid JSON, so it and the next character are left out.' };
  });
}

/** `.taskmaster/tasks/tasks.json`. A task's subtasks become its criteria. */
export const taskMaster: ImportSource = {
  name: 'Task Master',
  places: ['.taskmaster/tasks/tasks.json', 'tasks/tasks.json'],

  read(text, asked) {
    const errors: ParseError[] = [];
    const lists = listsIn(parse(text, errors));
    const filled = [...lists.keys()].filter((name) => lists.get(name)?.length);
    if (lists.size === 0) return undefined;
    const tag = asked ?? (filled.includes(DEFAULT_TAG) ? DEFAULT_TAG : (filled[0] ?? [...lists.keys()][0] ?? ''));
    const tasks = lists.get(tag);
    if (!tasks)
      throw new Refusal('not-found', `The file has no tag "${tag}".`, `It has: ${[...lists.keys()].join(', ')}.`);
    const others = asked === undefined ? filled.filter((name) => name !== tag) : [];
    const problems: LineProblem[] = others.map((name) => ({
      line: 1,
      message: `The tasks under the tag "${name}" are left out. Import them with --tag.`,
    }));
    problems.push(...syntaxProblems(text, errors));
    const tickets = tasks.flatMap((json, index): ForeignTicket[] => {
      const { success, output: task } = v.safeParse(Task, json);
      if (!success) {
        problems.push({ line: 1, message: `Entry ${index + 1} is no task with an id and a title, so it is left out.` });
        return [];
      }
      const status = statusOf(task.status);
      if (!status) problems.push(unknownStatus(1, `task ${task.id}`, task.status));
      return [
        {
          id: task.id,
          title: task.title,
          status: status ?? 'todo',
          reason: status === 'blocked' || status === 'dropped' ? `${task.status} in Task Master` : undefined,
          // To wait for a subtask is to wait for its task.
          after: [...new Set(task.dependencies.map((id) => id.split('.')[0] ?? id))].filter((id) => id !== task.id),
          body: paragraphs(task.description, task.details, task.testStrategy),
          criteria: task.subtasks
            .filter((subtask) => statusOf(subtask.status) !== 'dropped')
            .map((subtask) => ({ text: subtask.title, checked: statusOf(subtask.status) === 'done' })),
        },
      ];
    });
    return { origin: `task-master/${tag}`, tickets, problems };
  },
};
