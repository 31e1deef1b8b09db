export const MERGE_ACTIONS = [] as const;
