import { shortHash } from '../text';
import type { FileWrite } from '../tools/call';

// The person may save a file while the agent's edit of it waits for approval. If the rest of the file is as expected,
// the edit is all that happened to it.

export const linesOf = (text: string): string[] =>
  text
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);

/** A hash of the lines that the writes do not touch. */
export function untouchedHash(content: string, writes: readonly FileWrite[]): string {
  const touched = new Set(
    writes.flatMap(({ added, removed, whole }) => linesOf(whole ? added : `${added}\n${removed}`)),
  );
  return shortHash(
    linesOf(content)
      .filter((line) => !touched.has(line))
      .join('\n'),
  );
}

/** What `untouchedHash` will give once the writes are made. */
export function expectedUntouchedHash(content: string, writes: readonly FileWrite[]): string {
  const isLines = (text: string): boolean => `\n${linesOf(content).join('\n')}\n`.includes(`\n${text.trim()}\n`);
  const written = writes.reduce(
    (text, { added, removed, whole }) =>
      whole ? added : removed && !isLines(removed) ? text.replace(removed, () => added) : text,
    content,
  );
  return untouchedHash(written, writes);
}
