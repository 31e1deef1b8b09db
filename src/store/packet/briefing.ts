import type { BriefingAddition } from '../briefingAddition';

export const PACKET_ADDITIONS: readonly BriefingAddition[] = [];
