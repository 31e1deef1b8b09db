import { ACTIVITY } from './activity';
import { BOARD } from './board';
import { BRIEFING } from './briefing';
import { DECISIONS } from './decisions';
import { DOCTOR } from './doctor';
import { EVIDENCE } from './evidence';
import { FAILURES } from './failures';
import { INBOX } from './inbox';
import { JOURNAL } from './journal';
import { MEMORY } from './memory';
import { PLAN } from './plan';
import { PROGRESS } from './progress';
import { REFERENCES } from './references';
import { RETROSPECTIVE } from './retrospective';
import { SEARCH } from './search';
import { SESSIONS } from './sessions';
import type { View } from './view';

/** In the order of their tabs and buttons. */
export const VIEWS: readonly [View, ...View[]] = [
  BOARD,
  DECISIONS,
  FAILURES,
  PLAN,
  PROGRESS,
  REFERENCES,
  EVIDENCE,
  JOURNAL,
  MEMORY,
  RETROSPECTIVE,
  BRIEFING,
  ACTIVITY,
  DOCTOR,
  SEARCH,
  INBOX,
  SESSIONS,
];
