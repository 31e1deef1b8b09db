import path from 'node:path';
import { resolveIn } from '../../agents/environment';
import { quote } from '../../core/briefing/quote';
import { lastingDiscardsOf } from '../../core/history/destructive';
import { recordList } from '../../session/history/accidents';
import { setBackBy, uncommittedRecords } from '../../session/history/atRisk';
import type { ChangedRecord } from '../../session/history/describe';
import { realPath, relativePath } from '../../store/files/disk';
import type { Change } from '../../store/history/log';
import { sameConversation } from '../../store/state/conversations';
import { STATE } from '../../store/state/files';
import type { HookCall } from '../call';
import { isOn } from '../guards/objection';
import type { Situation } from '../situation';
import { rewrittenDecisions } from './records';

interface Threat {
  readonly subject: string;
  readonly lines: readonly string[];
}

/** Makes a path of the call's command line absolute. */
export const resolverOf =
  ({ env, cwd }: HookCall) =>
  (file: string): string =>
    realPath(resolveIn(env, cwd, file));

/** An evaluator is told nothing of the implementer's records. */
const listed = ({ isolated, session }: Situation, records: readonly ChangedRecord[]): string =>
  isolated ? '.' : `: ${recordList(records, session.id)}.`;

function discards(situation: Situation): Threat[] {
  const { call, event } = situation;
  const { root, storeDir } = call.workspace;
  const store = quote(relativePath(root, storeDir), 80);
  const named = new Set<string>();
  const keyOf = ({ session = '', kind, id }: ChangedRecord): string => `${session} ${kind} ${id}`;
  return lastingDiscardsOf(event.tool?.command ?? '').flatMap((discard) => {
    const { name } = discard;
    const records = uncommittedRecords(call.workspace, discard, resolverOf(call));
    if (records.length === 0) return [];
    const ways: Partial<Record<string, string>> = {
      'git stash': `Leave them out: git stash push -- . ':!${store}'`,
      'git clean': `Leave them out: add -e ${store}`,
      'git reset --hard': `To drop only changes to the code: git restore --staged --worktree -- . ':!${store}'`,
    };
    const way =
      ways[name] ??
      (discard.repository
        ? 'Name only the files that you mean.'
        : 'To drop one record, use its command, such as ticket drop.');
    const more = records.filter((record) => !named.has(keyOf(record)));
    for (const record of more) named.add(keyOf(record));
    const which = more.length > 0 ? listed(situation, more) : ', too.';
    const cause = `${quote(name, 40)} would throw away records that are not committed${which}`;
    return [{ subject: name, lines: [cause, way] }];
  });
}

function staleRewrites(situation: Situation): Threat[] {
  const { workspace, caller } = situation.call;
  const rewrites = situation.use.storeWrites.filter(({ whole, removed }) => whole && removed);
  if (rewrites.length === 0) return [];
  const startedAt = STATE.presence(workspace, caller).read()?.startedAt ?? 0;
  // Its own commands count too: they do not bring its copy of the file up to date.
  const isOthers = ({ at, by, action }: Change): boolean =>
    at >= startedAt && (action !== undefined || by?.kind !== 'conversation' || !sameConversation(by, caller));
  const guarded = isOn(situation, 'decision') && !situation.isolated ? rewrittenDecisions(situation) : [];
  return rewrites.flatMap((write) => {
    const records = guarded.some(({ file }) => file === write.path) ? [] : setBackBy(workspace, write, isOthers);
    if (records.length === 0) return [];
    const cause = `This writes all of ${quote(path.posix.basename(write.path), 120)}, and would erase what it has now${listed(situation, records.map(asLost))}`;
    return [
      {
        subject: write.path,
        lines: [cause, 'Your copy may be stale. Read the file again, and edit only the lines that you mean.'],
      },
    ];
  });
}

/** A record that the rewrite adds is one that somebody removed. */
const asLost = (record: ChangedRecord): ChangedRecord =>
  record.change === 'added' ? { ...record, change: 'changed' } : record;

/** The ways in which the tool call would lose records. */
export const threatsToRecords = (situation: Situation): Threat[] => [
  ...discards(situation),
  ...staleRewrites(situation),
];
