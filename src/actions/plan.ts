import * as v from 'valibot';
import { formatDuration, readDuration, type Budget } from '../core/budget';
import type { Gate, Plan } from '../core/documents/plan/plan';
import { ifAsSeen } from '../core/documents/seen';
import { wholeCodeSpan } from '../core/markdown/inline';
import { Refusal } from '../core/refusal';
import { editPlan } from '../session/records/plan';
import { describeProblem } from '../store/problem';
import { defineAction } from './action';
import { requireEdit, was } from './edits';
import { list, optionalLine, prose, wholeNumber } from './inputs';
import { bullets, fields, givenKeys, lines } from './present';

const gateLine = ({ name, command, paths }: Gate): string =>
  `${name}: ${command}${paths ? ` (paths: ${paths.join(', ')})` : ''}`;

export const planText = (plan: Plan): string =>
  lines(
    `Goal: ${plan.goal || '(none written yet)'}`,
    bullets('Done when', plan.doneWhen),
    bullets('Scope', [...plan.scope.paths, ...plan.scope.notes]),
    bullets('Forbidden', [...plan.forbidden.paths, ...plan.forbidden.notes]),
    bullets('Gates', plan.gates.map(gateLine)),
    fields({
      'Budget of actions': plan.budget?.actions?.toString(),
      'Budget of time': plan.budget?.seconds !== undefined && formatDuration(plan.budget.seconds),
    }),
    ...plan.other.map(({ heading, entries }) => bullets(heading || 'Notes', entries)),
  );

function withGates(gates: readonly Gate[], given: readonly string[]): Gate[] {
  const byName = new Map(given.length > 0 ? gates.map((gate) => [gate.name, gate]) : []);
  for (const pair of given) {
    const [, name, command] = /^([^=]+?)\s*=\s*(.*)$/.exec(pair) ?? [];
    if (!name) throw new Refusal('usage', `--gate needs NAME=COMMAND, not "${pair}".`, 'Try --gate "test=npm test".');
    if (command) byName.set(name, { ...byName.get(name), name, command: wholeCodeSpan(command) ?? command });
    else byName.delete(name);
  }
  // A gate that only changes its name keeps its paths.
  const gone = gates.filter(({ name }) => !byName.has(name));
  return [...byName.values()].map((gate) => ({
    paths: gone.find(({ command }) => command === gate.command)?.paths,
    ...gate,
  }));
}

function withPaths(gates: readonly Gate[], given: readonly string[] = []): Gate[] {
  const pairs = given.map((pair) => {
    const [, name, glob = ''] = /^([^=]+?)\s*=\s*(.*)$/.exec(pair) ?? [];
    if (gates.some((gate) => gate.name === name)) return { name, glob };
    throw new Refusal('usage', `--gate-path needs NAME=GLOB with the name of a gate, not "${pair}".`);
  });
  return gates.map((gate) => {
    const own = pairs.filter(({ name }) => name === gate.name);
    return own.length > 0 ? { ...gate, paths: own.flatMap(({ glob }) => glob || []) } : gate;
  });
}

function withLimits(budget: Budget = {}, actions = budget.actions, time?: string): Budget {
  const seconds = time === undefined ? budget.seconds : readDuration(time);
  if (time && seconds === undefined)
    throw new Refusal('usage', `--budget-time needs a length of time, not "${time}".`, 'Try 90s, 45m or "1h 30m".');
  return { actions, seconds };
}

const PLAN_PARTS: Readonly<Partial<Record<string, keyof Plan>>> = {
  allow: 'scope',
  scopeNote: 'scope',
  forbid: 'forbidden',
  forbiddenNote: 'forbidden',
  gate: 'gates',
  gatePath: 'gates',
  budgetActions: 'budget',
  budgetTime: 'budget',
};

/** Each value as `plan show` prints it, under the name of its flag. */
const valuesOf = ({ goal, doneWhen, scope, forbidden, gates, budget }: Plan) => ({
  ...{ goal, doneWhen, gate: gates.map(gateLine), gatePath: gates.map(gateLine) },
  ...{ allow: scope.paths, scopeNote: scope.notes, forbid: forbidden.paths, forbiddenNote: forbidden.notes },
  ...{ budgetActions: budget?.actions, budgetTime: budget?.seconds && formatDuration(budget.seconds) },
});

const set = defineAction({
  name: 'plan set',
  summary: "Set the plan's goal, done criteria, scope, gates or budget.",
  details:
    'A list that is given replaces the old one, and an empty value clears it. ' +
    'Gates are set by name: --gate NAME= removes one.',
  effect: 'privileged',
  input: v.strictObject({
    goal: prose('What the session is for.'),
    doneWhen: list('TEXT', 'A criterion of being finished.'),
    allow: list('GLOB', 'Files that may be changed.'),
    forbid: list('GLOB', 'Files that must not be changed.'),
    scopeNote: list('TEXT', 'Scope in prose, which is briefed and not enforced.'),
    forbiddenNote: list('TEXT', 'What is forbidden, in prose.'),
    gate: list('NAME=COMMAND', 'A command that must pass before a commit.'),
    gatePath: list('NAME=GLOB', "Files that a gate's verdict depends on. By default, all."),
    budgetActions: v.optional(wholeNumber('How many tool calls the agents may use. 0 is no limit.', 0)),
    budgetTime: optionalLine('TIME', 'How long they may work, such as 2h.'),
    was,
  }),
  examples: ['--goal "Move login to JWT" --allow "src/auth/**" --forbid "db/migrations/**" --gate "test=npm test"'],
  async run({ was, ...changes }, { session, wrote }) {
    // Gates and their paths are one field.
    requireEdit('plan set', { ...changes, gate: changes.gate ?? changes.gatePath, gatePath: undefined }, was);
    const { scopeNote, forbiddenNote, gate, gatePath, budgetActions, budgetTime, ...rest } = changes;
    const changed = await editPlan(session(), (plan) => {
      ifAsSeen(was, valuesOf(plan), changes);
      return {
        ...rest,
        scopeNotes: scopeNote,
        forbiddenNotes: forbiddenNote,
        gates: (gate ?? gatePath) && withPaths(gate ? withGates(plan.gates, gate) : plan.gates, gatePath),
        budget:
          (budgetActions ?? budgetTime) === undefined ? undefined : withLimits(plan.budget, budgetActions, budgetTime),
      };
    });
    wrote(
      'plan',
      { id: '', ...changed },
      givenKeys(changes).map((key) => PLAN_PARTS[key] ?? key),
    );
    return session().plan().plan;
  },
  present: planText,
});

const show = defineAction({
  name: 'plan show',
  summary: 'Show the plan.',
  effect: 'read',
  input: v.strictObject({}),
  examples: [''],
  run(_, { session }) {
    const { plan, problems } = session().plan();
    return { ...plan, problems };
  },
  present: (plan) => lines(planText(plan), bullets('Problems', plan.problems.map(describeProblem))),
});

export const PLAN_ACTIONS = [set, show] as const;
