import { expectedUntouchedHash } from '../../core/capture/untouchedLines';
import { revisionOf } from '../../session/guards/digest';
import { resolveName } from '../../store/files/disk';
import { contentOf } from '../../store/state/changedFiles';
import { STATE } from '../../store/state/files';
import { watchedGlobs } from '../guards/forbidden';
import { undoneWork } from '../guards/undone';
import { mayChangeFiles } from '../toolUse';
import type { Feature } from '../turn';

/** Keeps what the hook after a tool call can no longer see. */
export const followCall: Feature = (turn) => {
  const { event, call, attention } = turn;
  // A call that the person refused has no hook after it.
  if (event.kind === 'prompt') STATE.callStarts(call.workspace, call.caller).remove();
  if (turn.start) turn.afterReply(() => turn.startFile.remove());
  if (event.kind !== 'before-tool' || turn.isBlocked || turn.isolated) return;
  if (!mayChangeFiles(turn.use) && watchedGlobs(turn).length === 0) return;
  // With news still to be told, a file's difference is not the edit's alone.
  const edits = attention.revision === revisionOf(turn.digest) ? turn.use.storeWrites : [];
  const untouched = [...new Set(edits.map(({ path }) => path))].map((file): [string, string] => {
    const content = contentOf(resolveName(call.workspace.root, file))?.toString() ?? '';
    const writes = edits.filter(({ path }) => path === file);
    return [file, expectedUntouchedHash(content, writes)];
  });
  turn.startFile.write({
    cwd: call.cwd,
    ticket: turn.use.writes.length > 0 ? turn.ticket : undefined,
    undone: undoneWork(turn).map(({ key }) => key),
    rests: Object.fromEntries(untouched),
  });
};
