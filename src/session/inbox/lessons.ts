import type { LessonEntry } from '../../core/documents/memory/lesson';
import { COMMITTED, privacyOf } from '../../core/memory/review';
import { loadMemory } from '../memory/file';
import { reviewed } from '../memory/sources';
import type { InboxKind, Waiting } from './kind';

/** A standing instruction takes one click, so the item itself says all that the person must know. */
function ofRule(lesson: LessonEntry): Pick<Waiting, 'label' | 'lists'> {
  const { note } = privacyOf(lesson);
  const limits = [...(lesson.guard ?? []), ...(lesson.forbid ?? [])];
  return {
    label: {
      en: `A rule for every session. Private data: ${note?.en ?? ''}. ${COMMITTED.en}`,
      ko: `모든 세션에 적용할 규칙입니다. 개인 정보: ${note?.ko ?? ''}. ${COMMITTED.ko}`,
    },
    lists: limits.length > 0 ? [{ label: { en: 'Stops', ko: '차단 대상' }, items: limits, code: true }] : [],
  };
}

export const PROPOSED_LESSONS: InboxKind = {
  name: 'lesson',
  label: { en: 'A lesson, proposed for every session', ko: '모든 세션에 적용할 교훈으로 제안되었습니다' },
  icon: 'mortar-board',
  followsState: true,
  projectWide: true,
  find: ({ workspace }) =>
    loadMemory(workspace)
      .records.filter(({ status }) => status === 'proposed')
      .map(({ id, title, why, proposed, ...rest }) => ({
        ...{ id, title, detail: why, date: proposed?.slice(0, 16), document: 'memory' as const },
        ...(rest.rule && ofRule({ title, why, ...rest })),
        answers: [
          { label: { en: 'Approve', ko: '승인' }, action: 'memory approve', input: { id } },
          { label: { en: 'Reject', ko: '반려' }, action: 'memory reject', input: { id } },
        ],
      })),
};

export const STALE_LESSONS: InboxKind = {
  name: 'stale lesson',
  label: { en: 'A lesson whose source is not what it was', ko: '출처가 달라진 교훈입니다' },
  icon: 'history',
  followsState: true,
  projectWide: true,
  find: ({ workspace }) =>
    loadMemory(workspace)
      .records.filter((lesson) => lesson.status === 'approved' && reviewed(workspace, lesson).stale)
      .map(({ id, title, source, failure }) => ({
        ...{ id, title, detail: source ?? failure, document: 'memory' as const },
        answers: [
          { label: { en: 'It Still Holds', ko: '여전히 유효함' }, action: 'memory approve', input: { id } },
          { label: { en: 'Retire', ko: '폐기' }, action: 'memory retire', input: { id } },
        ],
      })),
};
