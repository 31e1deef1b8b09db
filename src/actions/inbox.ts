export const INBOX_ACTIONS = [] as const;
