import { byteLength } from '../text';
import type { Kind } from './kind';

export interface Fitted {
  readonly kind: Kind;
  /** The heading, then a bullet per record. Empty if none fits. */
  readonly lines: string[];
  readonly ids: string[];
  shown: number;
  bytes: number;
}

export const linesBytes = (lines: readonly string[]): number =>
  lines.reduce((sum, line) => sum + byteLength(line) + 1, 0);

/**
 * Hands out `room` a line at a time, always to the kind that has had least of its share. So no kind starves another,
 * the larger shares get their first line first, and what one kind does not need passes on.
 */
export function fit(kinds: readonly Kind[], room: number, maxLineBytes: number): Fitted[] {
  const fitted = kinds.map((kind): Fitted => ({ kind, lines: [], ids: [], shown: 0, bytes: 0 }));
  let waiting = fitted.filter(({ kind }) => kind.size > 0);
  for (let left = room; ;) {
    const [next] = waiting.sort(
      (a, b) => a.bytes / a.kind.share - b.bytes / b.kind.share || b.kind.share - a.kind.share,
    );
    if (!next) return fitted;
    const { text, id } = next.kind.line(next.shown, maxLineBytes * (next.kind.lineScale ?? 1));
    const lines = [...(next.shown === 0 ? [next.kind.heading] : []), `- ${text}`];
    const bytes = linesBytes(lines);
    if (bytes <= left) {
      next.lines.push(...lines);
      if (id !== undefined) next.ids.push(id);
      next.shown++;
      next.bytes += bytes;
    }
    if (bytes > left || next.shown === next.kind.size) waiting = waiting.slice(1);
    if (bytes <= left) left -= bytes;
  }
}
