import { maskLiterals } from '../../markdown/inline';

const DATED = String.raw`[📅📆🗓⏳🛫➕✅❌]\uFE0F?\s*\d{4}-\d\d-\d\d`;
/** What Obsidian, todo.txt and Dataview put after a task's text. */
const TAG = [
  String.raw`[#@+^][\p{L}\p{N}_/-]+`,
  DATED,
  String.raw`[🔺⏫🔼🔽⏬]\uFE0F?`,
  String.raw`🔁\s*every(?:\s+\w+){1,6}`,
  String.raw`[a-z]{1,12}:[\w-]+`,
  String.raw`\[\w+::[^\]]*\]`,
].join('|');
const MOST_TAGS = 12;
const LAST_TAG = new RegExp(String.raw`(?<!\s)\s+(?:${TAG})$`, 'u');

/** Where the gap before the tags that end the source begins. With no tags, that is its end. */
export function tagsStart(source: string): number {
  if (!/[#@+^:\u23e9-\u23f3\u2705-\u2795\ud83d]/.test(source)) return source.length;
  let masked = maskLiterals(source);
  for (let count = 0; count < MOST_TAGS; count++) {
    const start = masked.search(LAST_TAG);
    if (start < 0) break;
    masked = masked.slice(0, start);
  }
  return masked.length;
}

/** Obsidian reads a task's dates only at the end of its line, so a new status goes before them. */
export const hasDateTag = (tags: string): boolean => new RegExp(DATED, 'u').test(tags);

/** A status may stand between a title's words and its tags. Tags that a new title keeps stay where they are. */
export function withoutTags(title: string, tags: string): string | undefined {
  return title.length > tags.length && title.endsWith(tags) ? title.slice(0, title.length - tags.length) : undefined;
}
