import { BOARD } from './board';
import { BRIEFING } from './briefing';
import { DECISIONS } from './decisions';
import { DOCTOR } from './doctor';
import { EVIDENCE } from './evidence';
import { FAILURES } from './failures';
import { INBOX } from './inbox';
import { MEMORY } from './memory';
import { PLAN } from './plan';
import { REFERENCES } from './references';
import { RETROSPECTIVE } from './retrospective';
import { SEARCH } from './search';
import { SESSIONS } from './sessions';
import { TIMELINE } from './timeline';
import type { View } from './view';

/** Three names fit a sidebar of 250 px. */
export const TABS: readonly [View, ...View[]] = [BOARD, DECISIONS, FAILURES];

/** The groups of the More menu. */
export const MORE: readonly (readonly View[])[] = [
  [TIMELINE, PLAN, BRIEFING],
  [REFERENCES, EVIDENCE, MEMORY, RETROSPECTIVE],
  [SESSIONS, DOCTOR],
];

/** These span sessions, and are buttons beside the session's name. */
export const IN_HEADER: readonly View[] = [SEARCH, INBOX];

export const VIEWS: readonly [View, ...View[]] = [...TABS, ...MORE.flat(), ...IN_HEADER];
