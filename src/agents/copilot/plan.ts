// Copilot puts a conversation's plan.md, whole, behind each summary that it makes by itself. It reads the file as soon
// as the hook before the compaction returns, so the briefing is added there, and the next hook takes it out.
import fs from 'node:fs';
import path from 'node:path';
import { readIfPresent, replaceFile } from '../../store/files/disk';

const [OPEN, CLOSE] = ['\n<!-- Carryover added what follows, and takes it out again', '\n<!-- End of Carryover -->\n'];
/** Marks a file that was not there before. */
const MADE = ' with this file';

/** Only the CLI's runtime has such a file, beside its transcript. */
export function planCarrier(transcript: string | undefined): ((text: string) => void) | undefined {
  if (path.basename(transcript ?? '') !== 'events.jsonl') return undefined;
  const file = path.join(path.dirname(transcript ?? ''), 'plan.md');
  return (text) => {
    const opening = `${OPEN}${fs.existsSync(file) ? '' : MADE} -->\n`;
    fs.appendFileSync(file, opening + text.replaceAll(CLOSE.trim(), '') + CLOSE);
  };
}

/** What Copilot has written to the file meanwhile stays. */
export function takeOutOfPlan(copilotHome: string, conversation: string): void {
  const file = path.join(copilotHome, 'session-state', path.basename(conversation), 'plan.md');
  const text = readIfPresent(file) ?? '';
  const [start, end] = [text.indexOf(OPEN), text.lastIndexOf(CLOSE)];
  if (start < 0 || end < start) return;
  const rest = text.slice(0, start) + text.slice(end + CLOSE.length);
  if (rest === '' && text.startsWith(OPEN + MADE)) fs.rmSync(file, { force: true });
  else replaceFile(file, rest);
}
