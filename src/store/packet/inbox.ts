import type { InboxKind } from '../inbox/kind';
import { loadEvidence } from './evidence';

/** One item for each cause, and none for the agent's own edits. */
export const STALE_EVIDENCE: InboxKind = {
  name: 'stale',
  label: { en: 'Stale evidence', ko: '오래된 근거' },
  icon: 'history',
  find: (session) =>
    loadEvidence(session).stale.map(({ message, files, facts, decisions }) => ({
      id: `stale ${message}`,
      title: message,
      detail: [...files, ...facts, ...decisions].join(', '),
      answers: [
        {
          label: { en: 'It still holds', ko: '여전히 유효함' },
          action: 'evidence confirm',
          input: { ids: [...files, ...facts] },
        },
      ],
    })),
};
