import type { Named } from '../documents/dialect';
import type { LessonEntry } from '../documents/memory/lesson';
import { maskSecrets } from '../secrets';
import { oneLine, shorten, shortHash } from '../text';

// A lesson as an entry of Claude Code's auto-memory: a file of its own, and a line in that folder's index.

const MARK = /\n<!-- Written by Carryover \(([\da-f]+)\)\. -->\s*$/;

const safe = (text: string): string => maskSecrets(oneLine(text));

export function feedbackText(
  { id, title, why, retireWhen, occurrences = [] }: Named<LessonEntry>,
  name: string,
): string {
  const reason = [why, occurrences.length > 0 && `Seen ${occurrences.length} times.`].filter(Boolean).join(' ');
  const text = [
    `---\nname: ${name}\ndescription: ${JSON.stringify(shorten(safe(title), 300))}\nmetadata:\n  type: feedback\n---`,
    safe(title),
    ...(reason ? [`**Why:** ${safe(reason)}`] : []),
    `**How to apply:** The user approved this as lesson ${safe(id)} of this project.${retireWhen ? ` Retire it when: ${safe(retireWhen)}` : ''}\n`,
  ].join('\n\n');
  return `${text}\n<!-- Written by Carryover (${shortHash(text)}). -->\n`;
}

/** Whether nobody has changed it since `feedbackText` made it. */
export function isUntouchedFeedback(text: string): boolean {
  const mark = MARK.exec(text);
  return mark !== null && mark[1] === shortHash(text.slice(0, mark.index));
}

/** The index with the entry's line put in, or with no lesson taken out. Every other byte stays. */
export function withFeedbackLine(index: string, fileName: string, lesson?: Named<LessonEntry>): string {
  const eol = index.includes('\r\n') ? '\r\n' : '\n';
  const line = lesson ? `- [Lesson ${safe(lesson.id)}](${fileName}) — ${shorten(safe(lesson.title), 150)}${eol}` : '';
  const lines = index.split(/(?<=\n)/);
  const at = lines.findIndex((other) => other.includes(`](${fileName})`));
  if (at >= 0) return lines.with(at, line).join('');
  return index + (line && /[^\n]$/.test(index) ? eol : '') + line;
}
