export const SEARCH_ACTIONS = [] as const;
