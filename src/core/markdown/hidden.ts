import { maskLiterals } from './inline';

/** Lines that can look like records and are none. */
export type HiddenKind = 'frontMatter' | 'code' | 'comment';

interface Fence {
  readonly index: number;
  readonly character: string;
  readonly length: number;
  readonly bare: boolean;
}

const FENCE = /^\s*(?:[-*+] +)?(?:(`{3,})(?!`)([^`]*)|(~{3,})(?!~)([^~]*))$/;
/** The first is the usual case of the second, and quick to compile. */
const isYamlEntry = (line: string): boolean =>
  /^[a-z]+:/.test(line) || /^["']?[\p{L}_][\p{L}\p{N} _.-]*["']?\s*:/u.test(line);
const NEVER_CLOSED = 'is never closed. What follows is read as ordinary text.';

/** An opener that is never closed hides nothing and is reported, so that a list is never silently cut short. */
export function findHiddenLines(lines: readonly string[]): {
  hidden: Map<number, HiddenKind>;
  problems: { line: number; message: string }[];
} {
  const hidden = new Map<number, HiddenKind>();
  const problems: { line: number; message: string }[] = [];
  const hide = (kind: HiddenKind, first: number, last: number): number => {
    for (let index = first; index <= last; index++) hidden.set(index, kind);
    return last;
  };

  let index = 0;
  if (opensFrontMatter(lines)) {
    const close = lines.findIndex((text, at) => at > 0 && /^(?:---|\.\.\.)\s*$/.test(text));
    if (close < 0) problems.push({ line: 1, message: `The front matter ${NEVER_CLOSED}` });
    else index = hide('frontMatter', 0, close) + 1;
  }

  const fenceEnds = pairFences(lines);
  const lastCommentEnd = lines.findLastIndex((text) => text.includes('-->'));
  for (; index < lines.length; index++) {
    const text = lines[index] ?? '';
    if (fenceEnds.has(index)) {
      const close = fenceEnds.get(index);
      if (close === undefined) problems.push({ line: index + 1, message: `This code fence ${NEVER_CLOSED}` });
      index = hide('code', index, close ?? index);
    } else if (leavesCommentOpen(text)) {
      const startsLine = text.trimStart().startsWith('<!--');
      let close = index + 1;
      // A comment that opens in mid-line belongs to its paragraph, and cannot reach past the end of it.
      while (
        close <= lastCommentEnd &&
        !lines[close]?.includes('-->') &&
        (startsLine || continuesParagraph(lines[close]))
      )
        close++;
      if (lines[close]?.includes('-->') && (startsLine || continuesParagraph(lines[close])))
        index = hide('comment', startsLine ? index : index + 1, close);
      else if (startsLine) problems.push({ line: index + 1, message: `This comment ${NEVER_CLOSED}` });
    }
  }
  return { hidden, problems };
}

/** A file may also open with a rule, and what stands between two rules is not YAML. */
function opensFrontMatter(lines: readonly string[]): boolean {
  const opener = lines[0]?.trimEnd() ?? '';
  if (opener !== '---') return /^--- ?[a-z]+$/i.test(opener);
  const firstEntry = lines.find((text, index) => index > 0 && text.trim() !== '' && !text.startsWith('#'));
  return firstEntry !== undefined && (isYamlEntry(firstEntry) || lines[1]?.trimEnd() === '---');
}

const continuesParagraph = (text = ''): boolean => !/^\s*(?:$|#|[-*+] |\d+[.)] |<!--)/.test(text);

function leavesCommentOpen(text: string): boolean {
  if (!text.includes('<!--')) return false;
  const open = maskLiterals(text).lastIndexOf('<!--');
  return open >= 0 && !text.includes('-->', open + 4);
}

/**
 * For each fence line, the line that would close it. A fence with a language cannot close one, so inside another
 * it opens a nested sample: that is how people write them, and it exposes an earlier fence that was left open.
 */
function pairFences(lines: readonly string[]): Map<number, number | undefined> {
  const fences = lines.flatMap((text, index): Fence[] => {
    const match = text.includes('```') || text.includes('~~~') ? FENCE.exec(text) : null;
    const run = match?.[1] ?? match?.[3];
    return run
      ? [{ index, character: run.charAt(0), length: run.length, bare: !(match?.[2] ?? match?.[4])?.trim() }]
      : [];
  });
  const ends = new Map<number, number | undefined>();
  /** Per kind of fence, the closers still free below the present line, nearest last. */
  const closers = new Map<string, number[]>();
  for (const fence of fences.toReversed()) {
    const kind = fence.character.repeat(fence.length);
    const free = closers.get(kind) ?? [];
    closers.set(kind, free);
    const longer = [...closers].flatMap(([other, lines]) =>
      other.length > kind.length && other.startsWith(kind) ? lines.slice(-1) : [],
    );
    ends.set(fence.index, (fence.bare ? free.at(-1) : free.pop()) ?? (longer.length ? Math.min(...longer) : undefined));
    if (fence.bare) free.push(fence.index);
  }
  return ends;
}
