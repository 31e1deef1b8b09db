import type { SeenRun } from '../../core/guards/gate';
import { readTree } from '../../session/gates/content';
import { endsOf } from '../../session/gates/run';
import { newLogFile, recordVerdict } from '../../session/gates/verdicts';
import { replaceFile } from '../../store/files/disk';
import { Listing } from '../../store/git/listing';
import { STATE } from '../../store/state/files';
import type { Turn } from '../turn';
import { placeOf } from './place';

function filesOf({ call: { workspace, caller }, event }: Turn) {
  const call = `${event.subagent?.id ?? ''} ${event.tool?.command ?? ''}`;
  return [STATE.gateStart(workspace, caller, call), STATE.gateStartListing(workspace, caller, call)] as const;
}

export function beginGateRuns(turn: Turn): void {
  const { workspace, cwd } = turn.call;
  const [start, listing] = filesOf(turn);
  replaceFile(listing.writablePath(), readTree(workspace).content().bytes);
  start.write({ cwd });
}

export function endGateRuns(turn: Turn, runs: readonly SeenRun[]): void {
  const { reader: session, event } = turn;
  const files = filesOf(turn);
  const [beginning, before] = [files[0].read(), Listing.read(files[1].path)];
  for (const file of files) file.remove();
  const { exitCode, output = '', cwd = '.' } = event.result?.() ?? {};
  if (!beginning || !before || exitCode === undefined) return;
  const start = placeOf(turn, cwd, beginning.cwd);
  for (const run of runs) {
    const gate = turn.digest.gates.find(({ name }) => name === run.gate);
    // In another folder the same words are another command.
    const isAtTop = placeOf(turn, run.folder ?? '.', start) === session.workspace.tree;
    if (!gate || !isAtTop || (exitCode !== 0 && !run.alone)) continue;
    const content = run.content === 'before' ? before : readTree(session.workspace).content();
    const logFile = newLogFile(session, gate);
    replaceFile(logFile, output);
    recordVerdict(session, gate, { exitCode, output: endsOf(output), content, logFile, via: 'agent' });
  }
}
