// Copilot puts a conversation's plan.md, whole, behind each summary that it makes by itself. It reads the file as soon
// as the hook before the compaction returns, so the briefing is added there, and the next hook takes it out.
import fs from 'node:fs';
import path from 'node:path';
import { readIfPresent, replaceFile } from '../../store/files/disk';

const [OPEN, CLOSE] = ['\n<!-- Carryover added what follows, and takes it out again', '\n<!-- End of Carryover -->\n'];
/** Marks a file that was not there before. */
const MADE = ' with this file';

const planBeside = (transcript: string): string => path.join(path.dirname(transcript), 'plan.md');

/** Only the CLI's runtime has such a file. */
export function planCarrier(transcript: string | undefined): ((text: string) => void) | undefined {
  if (!transcript?.endsWith('events.jsonl')) return undefined;
  const file = planBeside(transcript);
  return (text) => {
    const opening = `${OPEN}${fs.existsSync(file) ? '' : MADE} -->\n`;
    fs.appendFileSync(file, opening + text.replaceAll(CLOSE.trim(), '') + CLOSE);
  };
}

/** What Copilot has written to the file meanwhile stays. */
export function takeOutOfPlan(transcript: string): void {
  const file = planBeside(transcript);
  const text = readIfPresent(file) ?? '';
  const [start, end] = [text.indexOf(OPEN), text.lastIndexOf(CLOSE)];
  if (start < 0 || end < start) return;
  const rest = text.slice(0, start) + text.slice(end + CLOSE.length);
  if (rest === '' && text.startsWith(OPEN + MADE)) fs.rmSync(file, { force: true });
  else replaceFile(file, rest);
}
