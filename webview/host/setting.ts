import { computed, signal } from '@preact/signals';
import type { Setting } from '../../src/protocol/messages';

/** Missing until the host has spoken. */
export const setting = signal<Setting | undefined>(undefined);

export const readOnly = computed(() => setting.value?.readOnly ?? true);

export const sessionId = computed(() => setting.value?.place?.session);

/** Prefixes what is remembered for one session. */
export const placeKey = computed(() => `${setting.value?.place?.project ?? ''}\n${sessionId.value ?? ''}`);
