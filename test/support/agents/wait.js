import { setTimeout as pause } from 'node:timers/promises';

/** Polls until `probe` gives something truthy, and returns that. */
export async function waitFor(probe, { describe, timeoutMs = 60_000 }) {
  const deadline = Date.now() + timeoutMs;
  for (;;) {
    const found = await probe();
    if (found) return found;
    if (Date.now() > deadline) throw new Error(`Waited ${timeoutMs} ms for ${await describe()}`);
    await pause(100);
  }
}
