export const LEARNING_ACTIONS = [] as const;
