import { tell } from './requests';
import { placeKey, readOnly, sessionId } from './setting';

const EVERY_MS = 30_000;

let last = { place: '', at: 0 };

function look(): void {
  const [place, at] = [placeKey.peek(), Date.now()];
  if (readOnly.peek() || sessionId.peek() === undefined || (place === last.place && at - last.at < EVERY_MS)) return;
  last = { place, at };
  tell({ kind: 'look' });
}

/** A click, a key or the wheel is the person looking. A dashboard that is merely in sight has not been looked at. */
export function reportLooks(): void {
  for (const type of ['pointerdown', 'keydown', 'wheel'])
    document.addEventListener(type, look, { capture: true, passive: true });
}
