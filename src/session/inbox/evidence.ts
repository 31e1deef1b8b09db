import { wordsFor } from '../../core/evidence/staleness';
import { shortHash } from '../../core/text';
import { loadEvidence } from '../evidence/freshness';
import type { InboxKind } from './kind';

const HOLDS = { en: 'It Still Holds', ko: '여전히 유효함' };

/** One item for each cause, and none for the agent's own edits. */
export const STALE_EVIDENCE: InboxKind = {
  name: 'stale',
  label: { en: 'Stale evidence', ko: '오래된 근거' },
  icon: 'history',
  find: (session) =>
    loadEvidence(session).stale.map((cause) => {
      const ids = [...cause.files, ...cause.facts];
      return {
        id: `stale-${shortHash(cause.message)}`,
        derived: true,
        record: ids[0],
        document: 'evidence',
        label: wordsFor(cause),
        title: cause.subject,
        detail: [...ids, ...cause.decisions].join(', '),
        answers: cause.gone ? [] : [{ label: HOLDS, action: 'evidence confirm', input: { ids } }],
      };
    }),
};
