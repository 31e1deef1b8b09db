// The hook's second bundle, with the parsers and the briefing. It is loaded when one of these is first called, so a
// call with nothing to say never pays for it.
export { buildDigest } from '../../session/guards/buildDigest';
export { readerOf } from '../../session/reader';
export { recordAnswers } from './answers';
export { commandOf, deliverBriefing, freeTicket } from './briefing';
export { deliverChanges } from './changes';
export { objectionsTo } from './commit';
export { noteCommit, noteEvidenceEdits } from './evidence';
export { forbiddenChanges } from './forbidden';
export { beginGateRuns, endGateRuns } from './gateRuns';
export { saveHandoff } from './handoff';
export { explainMissingSession, followStore, reportLostBinding } from './history';
export { reachForRecords } from './isolation';
export { joinNamedSession, joinSession } from './join';
export { wrapInstruction, writeCapturedLog } from './logs';
export { askForQuestions } from './questions';
export { recallLines, recordLine, rewrittenDecisions, type RecordSource } from './records';
export { objectionsOfRules } from './rules';
export { askToRemember, beginSaid, deliverBlock, keepUnbound, restateRules } from './said';
export { threatsToRecords } from './threats';
export { joinRun } from './run';
