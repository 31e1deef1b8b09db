import { quote } from '../../core/briefing/quote';
import type { GuardName } from '../../core/guards/guard';
import { guardMode } from '../../store/settingDefinitions';
import { noteOverride } from '../../store/state/overrides';
import type { Turn } from '../turn';

export interface Finding {
  readonly guard: GuardName;
  readonly subject: string;
  readonly record?: string | undefined;
}

export const isOn = ({ session }: Turn, guard: GuardName): boolean =>
  guardMode(session.workspace.settings, guard) !== 'off';

const markOf = ({ guard, record = '', subject }: Finding): string => `${guard} ${record} ${subject}`;

const entryOf = ({ guard, record, subject }: Finding) => ({ guard, record, subject: quote(subject, 200) });

/** Whether the guard fires now, by its mode. It is journalled if so. */
export function fires(turn: Turn, finding: Finding): boolean {
  const mode = guardMode(turn.session.workspace.settings, finding.guard);
  if (mode === 'off' || (mode === 'once' && turn.hadHeard(markOf(finding)))) return false;
  turn.once(markOf(finding));
  turn.journal({ type: 'guard', ...entryOf(finding) });
  return true;
}

/** Of findings before a call, those that stop it. One that has stopped it before is logged for the person as overridden. */
export function stopping<F extends Finding>(turn: Turn, findings: readonly F[]): F[] {
  const fired = findings.filter((finding) => fires(turn, finding));
  for (const finding of fired.length > 0 ? [] : findings)
    if (isOn(turn, finding.guard) && turn.once(`override ${markOf(finding)}`)) {
      turn.journal({ type: 'override', ...entryOf(finding) });
      noteOverride(turn.session, entryOf(finding));
    }
  return fired;
}

/** The last line of a refusal. */
export const wayOut = ({ session }: Turn, findings: readonly Finding[]): string =>
  findings.some(({ guard }) => guardMode(session.workspace.settings, guard) === 'always')
    ? 'Nothing was done, and the same call will be stopped again.'
    : 'Nothing was done. If it is right after all, repeat the same call: it will go through, and the user will see that.';
