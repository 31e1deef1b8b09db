export const DOCTOR_ACTIONS = [] as const;
