import { parse } from 'shell-quote';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { ACTIONS } from '../../src/actions';
import { parseCommandLine } from '../../src/cli/arguments';

const examples = ACTIONS.flatMap((action) => action.examples.map((example) => [`${action.name} ${example}`, action]));

test.each(examples)('the example "%s" is a valid command line', (example, action) => {
  const line = parseCommandLine(parse(example).map((word) => word.pattern ?? word));
  expect(line).toMatchObject({ name: action.name, fault: undefined });
  expect(v.safeParse(action.input, line.input).issues).toBeUndefined();
});

test('every action has an example and a name of its own', () => {
  expect(ACTIONS.filter((action) => action.examples.length === 0)).toEqual([]);
  expect(new Set(ACTIONS.map(({ name }) => name)).size).toBe(ACTIONS.length);
});

test('what runs a command, widens a limit or removes a record is privileged', () => {
  const widening = /^(?:gate run|start|dispatch|setup|adopt|plan set|memory approve)$| remove$/;
  expect(ACTIONS.filter(({ name, effect }) => widening.test(name) && effect !== 'privileged')).toEqual([]);
});
