import type { GuardName } from '../../core/guards/guard';
import { shortHash } from '../../core/text';
import { formatMinute } from '../../core/time';
import { STATE } from '../../store/state/files';
import type * as shape from '../../store/state/shapes';
import { loadMemory } from '../memory/file';
import type { SessionReader } from '../reader';
import type { InboxKind, Waiting } from './kind';

/** Nothing settles an override, so it leaves by itself. The activity feed keeps it. */
const SHOWN_MS = 7 * 24 * 60 * 60 * 1000;

const WHAT_WAS_PASSED: Partial<Record<GuardName, Pick<Waiting, 'label' | 'document'>>> = {
  decision: {
    label: { en: 'The agent went against a decision', ko: '에이전트가 결정을 어기고 진행했습니다' },
    document: 'decisions',
  },
  failure: {
    label: { en: 'The agent retried a failed attempt', ko: '에이전트가 실패한 시도를 되풀이했습니다' },
    document: 'failures',
  },
  scope: { label: { en: 'The agent went outside the scope', ko: '에이전트가 범위를 벗어났습니다' } },
  loss: {
    label: {
      en: 'The agent went ahead at the risk of records',
      ko: '에이전트가 기록을 잃을 위험을 무릅쓰고 진행했습니다',
    },
  },
  gate: { label: { en: 'The agent went past a gate', ko: '에이전트가 게이트를 건너뛰었습니다' } },
};

function wordsOf(
  session: SessionReader,
  { guard, record, subject }: shape.Holding<typeof shape.override>,
): Pick<Waiting, 'title' | 'detail' | 'document'> {
  const { records = [] } = guard === 'decision' || guard === 'failure' ? session.records(`${guard}s`) : {};
  const title = records.find(({ id }) => id === record)?.title;
  if (title !== undefined) return { title, detail: subject };
  const lesson =
    guard === 'decision' ? loadMemory(session.workspace).records.find(({ id }) => id === record) : undefined;
  return lesson ? { title: lesson.title, detail: subject, document: 'memory' } : { title: subject };
}

export const OVERRIDES: InboxKind = {
  name: 'override',
  label: { en: 'The agent went past a guard', ko: '에이전트가 가드를 넘어갔습니다' },
  icon: 'warning',
  followsState: true,
  find: (session) =>
    STATE.overrides(session)
      .read()
      .filter(({ at }) => Date.now() - at < SHOWN_MS)
      .map((override) => ({
        ...WHAT_WAS_PASSED[override.guard],
        id: `override-${shortHash(JSON.stringify(override))}`,
        derived: true,
        record: override.record,
        ...wordsOf(session, override),
        date: formatMinute(new Date(override.at)),
        answers: [],
      })),
};
