import type { BriefingAddition } from '../briefingAddition';

export const LEARNING_ADDITIONS: readonly BriefingAddition[] = [];
