// The hook's second bundle. The first calls into it only when there is something to work out or to say.
import { keepEveryReading } from '../../store/cache/shelf';
import { neverWaitForLocks } from '../../store/files/lock';

neverWaitForLocks();
keepEveryReading();

export { buildDigest } from '../../store/steering/buildDigest';
export { recordAnswers } from './answers';
export { commandOf, deliverBriefing, inheritTicket } from './briefing';
export { deliverChanges } from './changes';
export { joinSession } from './join';
export * from './learning';
export * from './packet';
export { recallLines, recordLine, rewrittenRulings } from './records';
