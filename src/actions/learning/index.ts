import { LOG_ACTIONS } from './logs';
import { MEMORY_ACTIONS } from './memory';
import { RULING_ACTIONS } from './memoryRulings';
import { QUESTION_ACTIONS } from './questions';
import { retro } from './retro';
import { wrap } from './wrap';

export const LEARNING_ACTIONS = [
  wrap,
  ...LOG_ACTIONS,
  ...MEMORY_ACTIONS,
  ...RULING_ACTIONS,
  ...QUESTION_ACTIONS,
  retro,
] as const;
