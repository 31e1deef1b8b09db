import fs from 'node:fs';
import type { CommandWrite } from '../../core/briefing/hashes';
import { ifPresent, readIfPresent } from '../files/disk';
import type { Workspace } from '../workspace';
import { STATE, type ConversationRef } from './files';
import type * as shape from './shapes';

// A command leaves here what its conversation wrote, and the next hook takes it, so that none of it is echoed back.

const writesIn = (lines: readonly shape.Holding<typeof shape.commandWrites>[], session: string): CommandWrite[] =>
  lines.flatMap((line) => (line.session === session ? line.writes : []));

export const peekCommandWrites = (
  workspace: Workspace,
  conversation: ConversationRef,
  session: string,
): CommandWrite[] => writesIn(STATE.commandWrites(workspace, conversation).read(), session);

export function takeCommandWrites(
  workspace: Workspace,
  conversation: ConversationRef,
  session: string,
): CommandWrite[] {
  const file = STATE.commandWrites(workspace, conversation);
  if (!file.exists()) return [];
  // Moved away first, so that a line which is appended meanwhile waits for the next hook.
  const taken = `${file.writablePath()}.${process.pid}`;
  ifPresent(() => fs.renameSync(file.path, taken));
  const writes = writesIn(file.parse(readIfPresent(taken) ?? ''), session);
  fs.rmSync(taken, { force: true });
  return writes;
}
