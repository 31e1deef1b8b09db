import type * as v from 'valibot';
import type { Action } from './action';
import { ACTIVITY_ACTIONS } from './activity';
import { ADOPT_ACTIONS } from './adopt';
import { boardRun } from './boardRun';
import { CHECK_ACTIONS } from './check';
import { CONVERSATION_ACTIONS } from './conversations';
import { DECISION_ACTIONS } from './decisions';
import { DISPATCH_ACTIONS } from './dispatch';
import { DOCTOR_ACTIONS } from './doctor';
import { CONTEXT_ACTIONS } from './evidence/context';
import { HYPOTHESIS_ACTIONS } from './evidence/hypothesis';
import { EVIDENCE_ACTIONS } from './evidence/records';
import { FAILURE_ACTIONS } from './failures';
import { GATE_ACTIONS } from './gates';
import { HANDOFF_ACTIONS } from './handoff';
import { HISTORY_ACTIONS } from './history';
import { INBOX_ACTIONS } from './inbox';
import { LOG_ACTIONS } from './logs/read';
import { wrap } from './logs/wrap';
import { APPROVAL_ACTIONS } from './memory/approval';
import { MEMORY_ACTIONS } from './memory/lessons';
import { MERGE_ACTIONS } from './merge';
import { OFFER_ACTIONS } from './offers';
import { OVERVIEW_ACTIONS } from './overview';
import { PLAN_ACTIONS } from './plan';
import { PROGRESS_ACTIONS } from './progress';
import { REFERENCE_ACTIONS } from './references';
import { QUESTION_ACTIONS } from './retrospective/questions';
import { retro } from './retrospective/report';
import { SAID_ACTIONS } from './said';
import { SEARCH_ACTIONS } from './search';
import { SESSION_ACTIONS } from './sessions';
import { SETUP_ACTIONS } from './setup';
import { SKILL_ACTIONS } from './skill';
import { START_ACTIONS } from './start';
import { status } from './status';
import { STEP_ACTIONS } from './steps';
import { TICKET_ACTIONS } from './tickets';

/** In the order of the help page. */
const ALL = [
  ...START_ACTIONS,
  boardRun,
  ...SETUP_ACTIONS,
  ...DOCTOR_ACTIONS,
  ...SKILL_ACTIONS,
  ...SESSION_ACTIONS,
  ...CONVERSATION_ACTIONS,
  status,
  ...OVERVIEW_ACTIONS,
  ...SEARCH_ACTIONS,
  ...SAID_ACTIONS,
  ...INBOX_ACTIONS,
  ...ACTIVITY_ACTIONS,
  ...PLAN_ACTIONS,
  ...TICKET_ACTIONS,
  ...DECISION_ACTIONS,
  ...FAILURE_ACTIONS,
  ...REFERENCE_ACTIONS,
  ...PROGRESS_ACTIONS,
  ...OFFER_ACTIONS,
  ...EVIDENCE_ACTIONS,
  ...HYPOTHESIS_ACTIONS,
  ...CONTEXT_ACTIONS,
  ...GATE_ACTIONS,
  ...STEP_ACTIONS,
  ...HANDOFF_ACTIONS,
  ...DISPATCH_ACTIONS,
  wrap,
  ...LOG_ACTIONS,
  ...MEMORY_ACTIONS,
  ...APPROVAL_ACTIONS,
  ...QUESTION_ACTIONS,
  retro,
  ...ADOPT_ACTIONS,
  ...HISTORY_ACTIONS,
  ...CHECK_ACTIONS,
  ...MERGE_ACTIONS,
] as const;

type Defined = (typeof ALL)[number];
export type ActionName = Defined['name'];
export type ActionNamed<Name extends ActionName> = Extract<Defined, { readonly name: Name }>;
export type ActionInput<Name extends ActionName> = v.InferInput<ActionNamed<Name>['input']>;
export type ActionOutput<Name extends ActionName> = Awaited<ReturnType<ActionNamed<Name>['run']>>;

/** An action's name with an input that suits it. */
export type ActionCall = {
  [Name in ActionName]: { readonly action: Name; readonly input: ActionInput<Name> };
}[ActionName];

export const ACTIONS: readonly Action[] = ALL;

export const findAction = (name: string): Action | undefined => ACTIONS.find((action) => action.name === name);
