import path from 'node:path';
import { reversed } from '../../core/history/reverse';
import { namesIn } from '../../store/files/disk';
import { decode, encode } from '../../store/files/encoding';
import { readBytes } from '../../store/files/read';
import { announceWrites, isSame, type Written } from '../../store/files/recording';
import { replaceBytes } from '../../store/files/write';
import { STATE } from '../../store/state/files';
import { isAlive, thisProcess } from '../../store/state/processes';
import { confine, type Workspace } from '../../store/workspace';

// A renumbering changes several files, and goes by what git says of lines that it has not changed yet. So one that was
// killed cannot go on from the middle. Each write is noted before it is made, and the next run first takes them back.

const textOf = (bytes: Buffer | undefined): string | undefined => bytes?.toString('base64');
const bytesOf = (text: string | undefined): Buffer | undefined =>
  text === undefined ? undefined : Buffer.from(text, 'base64');

/** Runs `work` so that a later call starts afresh if this one is killed. `head` is the commit that it works on. */
export async function allOrNothing(workspace: Workspace, head: string, work: () => Promise<void>): Promise<void> {
  for (const name of namesIn(STATE.repairs(workspace).path)) {
    const notes = STATE.repair(workspace, path.basename(name, '.jsonl'));
    const lines = notes.read();
    if (lines[0] && isAlive(lines[0].process)) continue;
    const writes = lines.map(({ file, before, after }) => ({ file, before: bytesOf(before), after: bytesOf(after) }));
    if (lines[0]?.head === head) await takeBack(workspace, writes);
    notes.remove();
  }
  const process = thisProcess();
  const notes = STATE.repair(workspace, String(process.pid));
  const note = ({ file, before, after }: Written): void =>
    notes.append({
      process,
      head,
      file: path.relative(workspace.root, file),
      before: textOf(before),
      after: textOf(after),
    });
  try {
    await announceWrites(note, work);
  } finally {
    notes.remove();
  }
}

/** What a person has typed since is kept. */
async function takeBack(workspace: Workspace, writes: readonly Written[]): Promise<void> {
  const isOurs = (bytes: Buffer): boolean =>
    bytes.length === 0 || writes.some(({ before, after }) => isSame(bytes, before) || isSame(bytes, after));
  for (const name of new Set(writes.map(({ file }) => file))) {
    const own = writes.filter(({ file }) => file === name);
    const [file, before, after] = [
      confine(workspace, path.join(workspace.root, name)),
      own[0]?.before,
      own.at(-1)?.after,
    ];
    const now = readBytes(file);
    const back = !now || isOurs(now) ? before : merged(before, after, now);
    if (!isSame(now, back)) await replaceBytes(file, now, back);
  }
}

function merged(before: Buffer | undefined, after: Buffer | undefined, now: Buffer): Buffer {
  const present = decode(now);
  const text =
    before && after && !present.fault
      ? reversed(undefined, { before: decode(before).text, after: decode(after).text, now: present.text })
      : undefined;
  return text === undefined ? now : encode(text, present);
}
