import type { Feature } from '../../turn';
import { countBudget } from './budget';
import { guardCommit, watchGateRuns } from './gates';
import { keepHandoff } from './handoff';
import { guardIsolation, guardReviewerSpawn } from './isolation';
import { watchOwnWork } from './ownWork';

export const PACKET_GUARDS: readonly Feature[] = [guardIsolation, guardReviewerSpawn, guardCommit];

/** The handoff comes last, so that it holds this call too. */
export const PACKET_FEATURES: readonly Feature[] = [watchGateRuns, watchOwnWork, countBudget, keepHandoff];
