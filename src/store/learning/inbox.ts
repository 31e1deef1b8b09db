import { formatMinute } from '../../core/time';
import type { Answer, InboxKind } from '../inbox/kind';
import { loadMemory } from './memory/file';
import { reviewed } from './memory/sources';
import { waitingQuestions } from './waitingQuestions';

const answer = (en: string, ko: string, action: string, input: Answer['input']): Answer => ({
  label: { en, ko },
  action,
  input,
});

export const PROPOSED_LESSONS: InboxKind = {
  name: 'lesson',
  label: { en: 'A lesson, proposed for every session', ko: '모든 세션에 적용할 교훈으로 제안되었습니다' },
  icon: 'mortar-board',
  followsState: true,
  projectWide: true,
  find: ({ workspace }) =>
    loadMemory(workspace)
      .records.filter(({ status }) => status === 'proposed')
      .map(({ id, title, why, proposed }) => ({
        ...{ id, title, detail: why, date: proposed?.slice(0, 16), document: 'memory' as const },
        answers: [
          answer('Approve', '승인', 'memory approve', { id }),
          answer('Reject', '반려', 'memory reject', { id }),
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
          answer('It Still Holds', '여전히 유효함', 'memory approve', { id }),
          answer('Retire', '폐기', 'memory retire', { id }),
        ],
      })),
};

export const CAUGHT_QUESTIONS: InboxKind = {
  name: 'question',
  label: { en: 'Your question, not yet in the retrospective', ko: '아직 회고에 기록되지 않은 질문입니다' },
  icon: 'question',
  followsState: true,
  find: (session) =>
    waitingQuestions(session).map(({ id, text, at }) => ({
      ...{ id, derived: true as const, title: text, date: formatMinute(new Date(at)), document: 'questions' as const },
      answers: [answer('Record', '기록', 'question keep', { id })],
    })),
};
