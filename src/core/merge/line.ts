import { mapVersions, pick, winner, type Versions } from './versions';

const LIST_FIELD = /^([^:：]{1,60}[:：][*_]{0,2}\s*\[?)(.*)/s;
/** An id, a date, or something quoted: never the words of a sentence. */
const LIST_ITEM = /^(?:[\w#./-]*\d(?: \d\d:\d\d)?|`[^`]+`|"[^"]+")$/;

/** One line that both sides changed: cell by cell in a table, and item by item in a list such as `Seen: a, b`. */
export function mergeLine(lines: Versions<string>): string | undefined {
  const side = winner(lines);
  if (side) return lines[side];
  if ([lines.base, lines.ours, lines.theirs].some((text) => /[\r\n]/.test(text.trimEnd()))) return undefined;
  return lines.ours.trimStart().startsWith('|') ? mergeCells(lines) : mergeList(lines);
}

function mergeCells(lines: Versions<string>): string | undefined {
  const cells = mapVersions(lines, (line) => line.split(/(?<!\\)\|/));
  if (cells.ours.length !== cells.base.length || cells.theirs.length !== cells.base.length) return undefined;
  const merged = cells.base.map((_, index) => {
    const cell = mapVersions(cells, (row) => row[index] ?? '');
    const side = winner(cell) ?? winner(mapVersions(cell, (text) => text.trim()));
    return side && cell[side];
  });
  return merged.includes(undefined) ? undefined : merged.join('|');
}

function mergeList(lines: Versions<string>): string | undefined {
  const lists = mapVersions(lines, (line) => {
    const [, before = '', rest = line] = LIST_FIELD.exec(line) ?? [];
    const inner = before.endsWith('[') ? rest.trimEnd().replace(/\]$/, '') : rest.trimEnd();
    const items = inner ? inner.split(',').map((item) => item.trim()) : [];
    return { before, items, after: rest.slice(inner.length) };
  });
  const { base, ours, theirs } = lists;
  const bracketed = ours.before.endsWith('[');
  const isList =
    ours.before !== '' &&
    ours.before === theirs.before &&
    [...base.items, ...ours.items, ...theirs.items].every((item) =>
      bracketed ? /^(?:[^"'[\]]+|"[^"]+")$/.test(item) : LIST_ITEM.test(item),
    );
  const removedByBoth = base.items.some((item) => !ours.items.includes(item) && !theirs.items.includes(item));
  // One bare value on each side may be a field that holds only one, such as a date.
  const single = !bracketed && ours.items.length < 2 && theirs.items.length < 2;
  if (!isList || removedByBoth || single) return undefined;
  const items = [...new Set([...ours.items, ...theirs.items])].filter(
    (item) => !base.items.includes(item) || (ours.items.includes(item) && theirs.items.includes(item)),
  );
  return ours.before + items.join(', ') + pick(mapVersions(lists, (list) => list.after));
}
