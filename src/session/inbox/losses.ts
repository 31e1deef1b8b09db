import { formatMinute } from '../../core/time';
import { alarmingLosses, nameOfRecord, type OpenLoss } from '../history/losses';
import type { InboxKind, Waiting } from './kind';

const LISTED = 10;

export function waitingOf({ number, cause, records, plan }: OpenLoss): Waiting {
  const names = records.length > 0 ? records.map(nameOfRecord) : plan.map(({ file }) => file);
  const sessions = [...new Set(plan.flatMap(({ session }) => session ?? []))];
  const more = names.length > LISTED ? [`… +${names.length - LISTED}`] : [];
  const label = { en: 'Restore brings back', ko: '복원하면 돌아오는 것' };
  return {
    id: `loss-${number}`,
    derived: true,
    title: names.length > 1 ? `${names[0] ?? ''} (+${names.length - 1})` : (names[0] ?? ''),
    detail: [...sessions, cause.command ?? (cause.git && 'git reset / git stash') ?? []].flat().join(' · '),
    lists: names.length > 1 ? [{ label, items: [...names.slice(0, LISTED), ...more] }] : [],
    date: formatMinute(new Date(cause.at)),
    answers: [{ label: { en: 'Restore', ko: '복원' }, action: 'restore', input: { from: number } }],
  };
}

/** For the whole project, since the session that lost them may itself be gone. */
export const LOSSES: InboxKind = {
  name: 'loss',
  label: { en: 'Records have vanished', ko: '기록이 사라졌습니다' },
  icon: 'history',
  projectWide: true,
  find: ({ workspace }) => alarmingLosses(workspace).map(waitingOf).reverse(),
};
