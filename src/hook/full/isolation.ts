import path from 'node:path';
import { quote } from '../../core/briefing/quote';
import { REVIEWER_ACTIONS } from '../../core/guards/isolation';
import { programOf, shellEffects } from '../../core/tools/shell';
import { contractPins } from '../../session/evidence/freshness';
import { REVIEW_FILE } from '../../session/handoff/files';
import { isInside, relativePath } from '../../store/files/disk';
import { FILE_NAMES, LOCAL_FOLDER, TEMPS_FOLDER } from '../../store/layout';
import { listSessions } from '../../store/sessions';
import type { Situation } from '../situation';
import { placeOf } from './place';

/** Whether a file is the implementer's. The plan, the review and the gates' logs are not. */
function recordTest(situation: Situation): (file: string) => boolean {
  const { reader: session, digest } = situation;
  const { root, tree, storeDir } = session.workspace;
  const inBothTrees = (files: readonly string[]): string[] =>
    files.flatMap((file) =>
      [root, tree].map((top) => path.resolve(top, path.relative(root, path.resolve(root, file)))),
    );
  const closed = inBothTrees([
    ...listSessions(session.workspace).map(({ dir }) => dir),
    path.join(storeDir, LOCAL_FOLDER),
    ...digest.adopted,
  ]);
  const open = inBothTrees([
    ...[...FILE_NAMES.plan, REVIEW_FILE].map((name) => path.join(session.dir, name)),
    ...contractPins(session).flatMap(({ source }) => source ?? []),
  ]);
  const logs = path.join(session.dir, TEMPS_FOLDER, 'gate-');
  return (file) => closed.some((place) => isInside(place, file)) && !open.includes(file) && !file.startsWith(logs);
}

function callsOurAction(command: readonly string[]): boolean {
  const [program, ...rest] = programOf(command);
  const words = rest.filter((word, at) => !word.startsWith('-') && !['-C', '--session'].includes(rest[at - 1] ?? ''));
  const isAllowed = REVIEWER_ACTIONS.some((name) => `${words.join(' ')} `.startsWith(`${name} `));
  return /^carryover(?:\.cmd)?$/.test(program) && words.length > 0 && !isAllowed;
}

/** What in the tool call would show the implementer's records, if anything. */
export function reachForRecords(situation: Situation): string | undefined {
  const { tool, subagent } = situation.event;
  const shell = shellEffects(tool?.command ?? '');
  // An evaluator's own calls are refused by the actions. A subagent's cannot be told from its parent's there.
  if (subagent && (/^mcp_.*carryover/.test(tool?.name ?? '') || shell.commands.some(callsOurAction)))
    return `a reviewer may run only ${REVIEWER_ACTIONS.join(', ')}, and in its shell`;
  const searched = shell.commands.filter((command) => /^(?:e?grep|rg|ag)$/.test(programOf(command)[0])).flat();
  const files = [...(tool?.reads ?? []), ...shell.reads, ...searched.filter((word) => word.includes('/'))];
  if (tool?.searches) files.push(tool.searches);
  const record =
    files.length > 0 ? files.map((file) => placeOf(situation, file)).find(recordTest(situation)) : undefined;
  return record && `${quote(relativePath(situation.session.workspace.root, record), 200)} is the implementer's`;
}
