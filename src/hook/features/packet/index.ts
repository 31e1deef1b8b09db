import type { Feature } from '../../turn';

export const PACKET_FEATURES: readonly Feature[] = [];
