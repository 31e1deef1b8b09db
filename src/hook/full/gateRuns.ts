import type { SeenRun } from '../../core/guards/gate';
import { readContent } from '../../session/gates/content';
import { endsOf } from '../../session/gates/run';
import { newLogFile, recordVerdict } from '../../session/gates/verdicts';
import { replaceFile } from '../../store/files/disk';
import { STATE } from '../../store/state/files';
import type { Turn } from '../turn';
import { placeOf } from './place';

const fileOf = ({ call, event }: Turn) =>
  STATE.gateStart(call.workspace, call.caller, `${event.subagent?.id ?? ''} ${event.tool?.command ?? ''}`);

export function beginGateRuns(turn: Turn): void {
  const { workspace, cwd } = turn.call;
  fileOf(turn).write({ cwd, content: Object.fromEntries(readContent(workspace)) });
}

export function endGateRuns(turn: Turn, runs: readonly SeenRun[]): void {
  const { reader: session, event } = turn;
  const beginning = fileOf(turn).read();
  fileOf(turn).remove();
  const { exitCode, output = '', cwd = '.' } = event.result?.() ?? {};
  if (!beginning || exitCode === undefined) return;
  const start = placeOf(turn, cwd, beginning.cwd);
  for (const run of runs) {
    const gate = turn.digest.gates.find(({ name }) => name === run.gate);
    // In another folder the same words are another command.
    const isAtTop = placeOf(turn, run.folder ?? '.', start) === session.workspace.tree;
    if (!gate || !isAtTop || (exitCode !== 0 && !run.alone)) continue;
    const content =
      run.content === 'before' ? new Map(Object.entries(beginning.content)) : readContent(session.workspace);
    const logFile = newLogFile(session, gate);
    replaceFile(logFile, output);
    recordVerdict(session, gate, { exitCode, output: endsOf(output), content, logFile, via: 'agent' });
  }
}
