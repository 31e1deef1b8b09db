import fs from 'node:fs';
import { objectsOf, parsePayload, textOf, type Payload } from './payload';

/** What an agent's transcript tells of the person's prompts. */
export interface PromptHistory {
  /** Only a line that holds one of these is parsed. Most of a transcript is the output of tools. */
  readonly marks: readonly string[];
  /** The prompt that a line holds, if a person sent it. */
  promptIn(line: Payload): string | undefined;
  /** Only for an agent whose transcript shows every compaction. */
  isCompaction?(line: Payload): boolean;
  /** How many bytes of its latest prompts a conversation keeps, word for word, through a compaction. */
  readonly keptBytes?: number;
}

export interface Past {
  readonly prompts: readonly { readonly at: string; readonly text: string }[];
  /** The time from which the conversation still has its prompts in its context, where the transcript tells. */
  readonly wholeSince?: string | undefined;
}

/** Of a message's content, which is text or a list of blocks. */
export const textOfContent = (content: unknown): string | undefined =>
  textOf(content) ??
  textOf(
    objectsOf(content)
      .flatMap(({ text }) => textOf(text) ?? [])
      .join('\n'),
  );

/** Oldest first. A transcript that is not there holds nothing. */
export function readPast(file: string | undefined, history: PromptHistory | undefined): Past {
  if (!file || !history || !fs.statSync(file, { throwIfNoEntry: false })?.isFile()) return { prompts: [] };
  const prompts: Past['prompts'][number][] = [];
  let compactedAt: string | undefined;
  for (const line of markedLines(file, history.marks)) {
    const time = Date.parse(textOf(line.timestamp) ?? '');
    const at = Number.isNaN(time)
      ? (prompts.at(-1)?.at ?? fs.statSync(file).mtime.toISOString())
      : new Date(time).toISOString();
    const text = history.promptIn(line);
    if (text !== undefined) prompts.push({ at, text });
    else if (history.isCompaction?.(line)) compactedAt = at;
  }
  return { prompts, wholeSince: history.isCompaction && (compactedAt ?? prompts[0]?.at) };
}

const CHUNK_BYTES = 4 * 1024 * 1024;

/** In chunks, since a long conversation's transcript runs to hundreds of megabytes. */
function* markedLines(file: string, marks: readonly string[]): Generator<Payload> {
  const descriptor = fs.openSync(file, 'r');
  try {
    const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
    let rest = Buffer.alloc(0);
    for (let isLast = false; !isLast;) {
      const size = fs.readSync(descriptor, chunk);
      isLast = size === 0;
      rest = Buffer.concat([rest, isLast ? Buffer.from('\n') : chunk.subarray(0, size)]);
      for (let end = rest.indexOf(10); end >= 0; end = rest.indexOf(10)) {
        const line = rest.subarray(0, end);
        if (marks.some((mark) => line.includes(mark))) yield parsePayload(line.toString());
        rest = rest.subarray(end + 1);
      }
    }
  } finally {
    fs.closeSync(descriptor);
  }
}
