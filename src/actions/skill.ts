export const SKILL_ACTIONS = [] as const;
