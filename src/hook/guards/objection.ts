import { quote } from '../../core/briefing/quote';
import type { GuardName } from '../../core/guards/guard';
import type { Finding } from '../../core/guards/verdict';
import { guardMode } from '../../store/settingDefinitions';
import type { JournalEvent } from '../../store/state/journal';
import type { Situation } from '../situation';

/** A finding, with what to say and to journal if it stops the call. */
export interface Objection extends Finding {
  /** The line above it. Objections with one heading are listed together. */
  readonly heading: string;
  /** Asked for only when it is told, since that may need the parsers. */
  readonly lines?: () => readonly string[];
  /** Marks of what those lines give, such as a record. */
  readonly gives?: readonly string[];
  /** Of a guard that the settings name: what the journal and the inbox show of its stop or override. */
  readonly entry?: { readonly guard: GuardName; readonly subject: string; readonly record?: string | undefined };
  /** Of any other: what the journal shows, if anything. */
  readonly event?: JournalEvent;
}

export const STOPPED = 'Carryover stopped this call.';

/** It only looks. `enforce` decides, tells and remembers. */
export type Guard = (situation: Situation) => Objection[];

export const isOn = ({ session }: Situation, guard: GuardName): boolean =>
  guardMode(session.workspace.settings, guard) !== 'off';

/** The finding of a guard that the settings name. It is remembered for each record and subject. */
export const foundBy = (
  { session }: Situation,
  guard: GuardName,
  subject: string,
  record?: string,
): Pick<Objection, 'mark' | 'mode' | 'entry'> => ({
  mark: `${guard} ${record ?? ''} ${subject}`,
  mode: guardMode(session.workspace.settings, guard),
  entry: { guard, record, subject: quote(subject, 200) },
});
