export const ADOPT_ACTIONS = [] as const;
