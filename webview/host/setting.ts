import { computed, signal } from '@preact/signals';
import type { Setting } from '../../src/protocol/messages';

/** Missing until the host has spoken. */
export const setting = signal<Setting | undefined>(undefined);

export const readOnly = computed(() => setting.value?.readOnly ?? true);

export const sessionId = computed(() => setting.value?.place?.session);

export const keyOfSession = (session = ''): string => `${setting.value?.place?.project ?? ''}\n${session}`;

/** Prefixes what is remembered for one session. */
export const placeKey = computed(() => keyOfSession(sessionId.value));
