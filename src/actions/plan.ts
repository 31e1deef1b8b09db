import * as v from 'valibot';
import type { Gate, Plan } from '../core/documents/plan/plan';
import { Refusal } from '../core/refusal';
import { editPlan, loadPlan } from '../store/documents/plan';
import { describeProblem } from '../store/problem';
import { defineAction } from './action';
import { list, prose } from './inputs';
import { bullets, givenKeys, lines, requireChange } from './present';

export const planText = (plan: Plan): string =>
  lines(
    `Goal: ${plan.goal || '(none written yet)'}`,
    bullets('Done when', plan.doneWhen),
    bullets('Scope', [...plan.scope.paths, ...plan.scope.notes]),
    bullets('Forbidden', [...plan.forbidden.paths, ...plan.forbidden.notes]),
    bullets(
      'Gates',
      plan.gates.map(({ name, command }) => `${name}: ${command}`),
    ),
    ...plan.other.map(({ heading, entries }) => bullets(heading || 'Notes', entries)),
  );

function withGates(gates: readonly Gate[], given: readonly string[]): Gate[] {
  const byName = new Map(given.length > 0 ? gates.map((gate) => [gate.name, gate]) : []);
  for (const pair of given) {
    const [, name, command] = /^([^=]+?)\s*=\s*(.*)$/.exec(pair) ?? [];
    if (!name) throw new Refusal('usage', `--gate needs NAME=COMMAND, not "${pair}".`, 'Try --gate "test=npm test".');
    if (command) byName.set(name, { ...byName.get(name), name, command });
    else byName.delete(name);
  }
  return [...byName.values()];
}

const PLAN_PARTS: Readonly<Partial<Record<string, keyof Plan>>> = {
  allow: 'scope',
  scopeNote: 'scope',
  forbid: 'forbidden',
  forbiddenNote: 'forbidden',
  gate: 'gates',
};

const set = defineAction({
  name: 'plan set',
  summary: "Set the plan's goal, done criteria, scope or gates.",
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
  }),
  examples: ['--goal "Move login to JWT" --allow "src/auth/**" --forbid "db/migrations/**" --gate "test=npm test"'],
  async run(changes, { session, wrote }) {
    requireChange('plan set', changes);
    const { scopeNote, forbiddenNote, gate, ...rest } = changes;
    const changed = await editPlan(session(), (plan) => ({
      ...rest,
      scopeNotes: scopeNote,
      forbiddenNotes: forbiddenNote,
      gates: gate && withGates(plan.gates, gate),
    }));
    wrote(
      'plan',
      { id: '', ...changed },
      givenKeys(changes).map((key) => PLAN_PARTS[key] ?? key),
    );
    return changed;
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
    const { plan, problems } = loadPlan(session());
    return { ...plan, problems };
  },
  present: (plan) => lines(planText(plan), bullets('Problems', plan.problems.map(describeProblem))),
});

export const PLAN_ACTIONS = [set, show] as const;
