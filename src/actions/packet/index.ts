export const PACKET_ACTIONS = [] as const;
