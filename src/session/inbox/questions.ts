import { formatMinute } from '../../core/time';
import { waitingQuestions } from '../retrospective/waitingQuestions';
import type { InboxKind } from './kind';

export const CAUGHT_QUESTIONS: InboxKind = {
  name: 'question',
  label: { en: 'Your question, not yet in the retrospective', ko: '아직 회고에 기록되지 않은 질문입니다' },
  icon: 'question',
  followsState: true,
  find: (session) =>
    waitingQuestions(session).map(({ id, text, at }) => ({
      ...{ id, derived: true as const, title: text, date: formatMinute(new Date(at)), document: 'questions' as const },
      answers: [{ label: { en: 'Record', ko: '기록' }, action: 'question keep', input: { id } }],
    })),
};
