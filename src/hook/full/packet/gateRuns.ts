import fs from 'node:fs';
import type { SeenRun } from '../../../core/guards/gate';
import { shortHash } from '../../../core/text';
import { readJson, replaceFile } from '../../../store/files/disk';
import { readContent } from '../../../store/packet/content';
import { endsOf } from '../../../store/packet/runGate';
import { newLogFile, recordVerdict } from '../../../store/packet/verdicts';
import { fileOfConversation } from '../../../store/state/conversations';
import { writableStatePath } from '../../../store/state/folder';
import type { Turn } from '../../turn';
import { placeOf } from './place';

/** How things stood before the call. After it, the agent's folder may have moved with a `cd`. */
interface Beginning {
  readonly cwd: string;
  readonly content: Record<string, string>;
}

function fileOf({ call, event }: Turn): string {
  const name = `gate-run-${shortHash(`${event.subagent?.id ?? ''} ${event.tool?.command ?? ''}`)}.json`;
  return writableStatePath(call.workspace, ...fileOfConversation(call.caller, name));
}

export function beginGateRuns(turn: Turn): void {
  const { workspace, cwd } = turn.call;
  replaceFile(
    fileOf(turn),
    JSON.stringify({ cwd, content: Object.fromEntries(readContent(workspace)) } satisfies Beginning),
  );
}

export function endGateRuns(turn: Turn, runs: readonly SeenRun[]): void {
  const { session, event } = turn;
  const beginning = readJson(fileOf(turn)) as Beginning | undefined;
  fs.rmSync(fileOf(turn), { force: true });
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
