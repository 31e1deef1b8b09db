import { onTestFinished } from 'vitest';

/** Until the test ends, `process.platform` names another system. Paths and programs stay this one's. */
export function pretend(platform) {
  const real = Object.getOwnPropertyDescriptor(process, 'platform');
  Object.defineProperty(process, 'platform', { value: platform });
  onTestFinished(() => Object.defineProperty(process, 'platform', real));
}
