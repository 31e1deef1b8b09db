import { holdEditForBriefing } from './briefing';
import { guardCommit } from './commit';
import { guardIsolation, guardReviewerSpawn } from './isolation';
import { guardRecords } from './loss';
import type { Guard } from './objection';
import { holdEditForRecall } from './recall';
import { guardDecisions, guardFailures } from './records';
import { guardRules } from './rules';
import { guardScope } from './scope';
import { insistOnOutcome, insistOnWrap, remindAtStop } from './stopping';
import { guardFinishedWork } from './undone';

/** In the order in which their objections are told. */
export const GUARDS: readonly Guard[] = [
  guardFailures,
  guardDecisions,
  guardRules,
  guardRecords,
  guardScope,
  guardIsolation,
  guardReviewerSpawn,
  guardCommit,
  holdEditForBriefing,
  holdEditForRecall,
  guardFinishedWork,
  insistOnWrap,
  insistOnOutcome,
  remindAtStop,
];
