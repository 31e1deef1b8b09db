export { objectionsTo } from './commit';
export { beginGateRuns, endGateRuns } from './gateRuns';
export { saveHandoff } from './handoff';
export { reachForRecords } from './isolation';
export { noteOwnCommit, noteOwnEdits } from './ownWork';
