import { expectedRest } from '../../core/capture/ownEdit';
import { resolveName } from '../../store/files/disk';
import { forgetCallStarts, noteCallStart } from '../../store/state/calls';
import { contentOf } from '../../store/state/changedFiles';
import { revisionOf } from '../../store/steering/digest';
import { mayChangeFiles } from '../toolUse';
import type { Feature } from '../turn';
import { undoneWork } from './undone';

/** Keeps what the hook after a tool call can no longer see. */
export const noteStart: Feature = (turn) => {
  const { event, call, attention } = turn;
  if (event.kind === 'prompt') forgetCallStarts(call.workspace, call.caller);
  if (event.kind !== 'before-tool' || turn.isBlocked || turn.isolated || !mayChangeFiles(turn.use)) return;
  // With news still to be told, a file's difference is not the edit's alone.
  const edits = attention.revision === revisionOf(turn.digest) ? turn.use.storeWrites : [];
  const rests = [...new Set(edits.map(({ path }) => path))].map((file): [string, string] => {
    const content = contentOf(resolveName(call.workspace.root, file))?.toString() ?? '';
    const writes = edits.filter(({ path }) => path === file);
    return [file, expectedRest(content, writes)];
  });
  noteCallStart(call.workspace, call.caller, turn.toolKey, {
    cwd: call.cwd,
    ticket: turn.use.writes.length > 0 ? turn.ticket : undefined,
    undone: undoneWork(turn).map(({ key }) => key),
    rests: Object.fromEntries(rests),
  });
};
