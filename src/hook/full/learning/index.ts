export { wrapInstruction, writeCapturedLog } from './logs';
export { askForQuestions } from './questions';
