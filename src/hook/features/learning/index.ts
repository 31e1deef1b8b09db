import type { Feature } from '../../turn';

export const LEARNING_FEATURES: readonly Feature[] = [];
