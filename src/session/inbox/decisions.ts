import type { Decision } from '../reader/decisions';
import type { InboxKind, Waiting } from './kind';

function awaitingConfirmation({ id, title, why, decision, date }: Decision): Waiting {
  return {
    id,
    title,
    date,
    detail: why ?? decision,
    document: 'decisions',
    answers: [
      { label: { en: 'Confirm', ko: '승인' }, action: 'decision confirm', input: { id } },
      { label: { en: 'Reject', ko: '반려' }, action: 'decision reject', input: { id } },
    ],
  };
}

export const AGENT_CHOICES: InboxKind = {
  name: 'agent choice',
  label: { en: 'The agent chose this by itself', ko: '에이전트가 스스로 정했습니다' },
  icon: 'hubot',
  find: (session) =>
    session
      .decisions()
      .records.filter(({ status, by }) => status === 'active' && by === 'agent')
      .map(awaitingConfirmation),
};

export const PROPOSALS: InboxKind = {
  name: 'proposal',
  label: { en: 'Proposed, and not yet in force', ko: '제안되었으나 아직 적용되지 않았습니다' },
  icon: 'lightbulb',
  find: (session) =>
    session
      .decisions()
      .records.filter(({ status }) => status === 'proposed')
      .map(awaitingConfirmation),
};
