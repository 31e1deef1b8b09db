export const CHECK_ACTIONS = [] as const;
