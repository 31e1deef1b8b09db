import { activity } from './activity';
import { briefing } from './briefing';
import { doctorStamp } from './doctor';
import { decisions, failures, logs, plan, problems, progress, references } from './documents';
import { budget, evidence, gates, steps } from './evidence';
import { inbox, inboxCount } from './inbox';
import { lessons } from './memory';
import { retrospective } from './retrospective';
import { run } from './run';
import { searchProject, searchSession } from './search';
import { conversations, overview, paused, sessions, silentAgents } from './sessions';
import type { Slice } from './slice';
import { deliveries } from './steering';
import { criteriaCount, ticketCounts, ticketDetail, tickets, ticketWork } from './tickets';
import { news, todoLists } from './work';

/** All that a view can ask for. After a change they are made in this order, so the costly ones come last. */
export const SLICES = {
  tickets,
  ticketCounts,
  plan,
  problems,
  failures,
  progress,
  references,
  decisions,
  logs,
  lessons,
  retrospective,
  ticketDetail,
  criteriaCount,
  conversations,
  todoLists,
  run,
  paused,
  silentAgents,
  sessions,
  deliveries,
  ticketWork,
  news,
  activity,
  steps,
  budget,
  evidence,
  gates,
  briefing,
  searchSession,
  searchProject,
  overview,
  inbox,
  inboxCount,
  doctorStamp,
} satisfies Record<string, Slice>;

export type SliceName = keyof typeof SLICES;
export type SliceValue<Name extends SliceName> = Awaited<ReturnType<(typeof SLICES)[Name]>>;
export type SliceRow<Name extends SliceName> = SliceValue<Name> extends readonly (infer Row)[] ? Row : never;

export function findSlice(name: string): Slice {
  if (!Object.hasOwn(SLICES, name)) throw new Error(`There is no slice "${name}".`);
  return SLICES[name as SliceName];
}
