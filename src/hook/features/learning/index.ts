import type { Feature } from '../../turn';
import { askToWrap, captureLog, insistOnWrap } from './logs';
import { askAfterCommit, captureQuestions } from './questions';

export const LEARNING_FEATURES: readonly Feature[] = [
  askToWrap,
  insistOnWrap,
  captureLog,
  captureQuestions,
  askAfterCommit,
];
