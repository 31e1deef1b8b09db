import { STATE } from '../../store/state/files';
import { readJournal, type JournalEntry } from '../../store/state/journal';
import { commandOf, wrapInstruction } from '../full';
import type { Situation } from '../situation';
import type { Guard } from './objection';

// These refuse the agent's own stop, at most once in a row.

const mayRefuse = ({ event }: Situation): boolean =>
  event.kind === 'stop' && !event.stopWasBlocked && !event.isPlanning();

/** The entries of the conversation's journal that are this session's. */
export const ownJournal = ({ call, session }: Situation): JournalEntry[] =>
  readJournal(call.workspace, call.caller).filter((entry) => entry.session === session.id);

export const hasWrappedSince = (situation: Situation, asked: string): boolean =>
  ownJournal(situation).some((entry) => entry.type === 'write' && entry.action === 'wrap' && entry.at >= asked);

export const insistOnWrap: Guard = (situation) => {
  const asked = situation.remembered.round.wrapAsked;
  if (asked === undefined || !mayRefuse(situation) || hasWrappedSince(situation, asked)) return [];
  const heading = `Carryover: the user asked to wrap up, and no log is written yet. ${wrapInstruction(situation)}`;
  return [{ mark: `wrap ${asked}`, mode: 'once', heading }];
};

/** An agent that only forgot to say so would lose its try. */
export const insistOnOutcome: Guard = (situation) => {
  const ticket = situation.isInRun && !situation.isolated && mayRefuse(situation) && situation.claimedTicket;
  if (!ticket) return [];
  const command = `${commandOf(situation)} ticket`;
  const heading =
    `Carryover: ${ticket} is still in progress, and nobody will answer you. Finish it and run ${command} done ${ticket}, ` +
    `or run ${command} block ${ticket} "YOUR QUESTION OR REASON".`;
  return [{ mark: `outcome ${ticket}`, mode: 'once', heading }];
};

export const mayRemind = ({ event, isolated, session }: Situation): boolean =>
  session.workspace.settings.reminders && !isolated && !event.subagent;

export const remindAtStop: Guard = (situation) => {
  const {
    remembered: { round },
    call,
  } = situation;
  if (!round.changed || round.recorded || situation.isInRun || !mayRemind(situation) || !mayRefuse(situation))
    return [];
  if (STATE.commandWrites(call.workspace, call.caller).exists()) return [];
  const heading =
    'Carryover: you changed files and recorded nothing. Before you stop, record what a later conversation must know ' +
    `with ${commandOf(situation)}: ticket add or ticket done, any decision add or failure add, and ` +
    'progress add --next "TEXT". If there is nothing to record, just stop.';
  return [{ mark: 'reminder stop', mode: 'once', minor: true, heading, event: { type: 'reminder', about: 'stop' } }];
};
