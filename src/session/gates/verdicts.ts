import fs from 'node:fs';
import path from 'node:path';
import type { Gate } from '../../core/documents/plan/plan';
import { describeFailure, type GateStatus, type RunEnd, type Verdict } from '../../core/gateVerdict';
import { maskSecrets } from '../../core/secrets';
import { ifPossible, namesIn, relativePath, replaceFile } from '../../store/files/disk';
import { Listing } from '../../store/git/listing';
import type { Session } from '../../store/sessions';
import { STATE } from '../../store/state/files';
import type { SessionReader } from '../reader';
import { tempsFolder } from '../temps';
import { coveredBy, digestOf, partOf, readTree, type Tree } from './content';
import { asInVersion1, isFromVersion1 } from './version1';

const KEPT_LOGS = 10;
const NAMED_FILES = 5;

const isCopy = (copy: Verdict, of: Verdict): boolean =>
  !isFromVersion1(copy) && copy.at === of.at && copy.gate === of.gate;

/** Those of the caller's own tree, oldest first. */
export const readVerdicts = (session: Session): Verdict[] =>
  STATE.gateVerdicts(session)
    .read()
    .filter(({ tree }) => tree === relativePath(session.workspace.root, session.workspace.tree))
    // One of version 1 that was written again is still one run.
    .filter((verdict, _, all) => !isFromVersion1(verdict) || !all.some((other) => isCopy(other, verdict)));

/** A new file in `temps/` for a run's raw output. The gate's oldest logs make room for it. */
export function newLogFile(session: Session, { name }: Gate): string {
  const folder = tempsFolder(session);
  const prefix = `gate-${name.replace(/[^\p{L}\p{N}_-]+/gu, '_').slice(0, 40)}.`;
  const logs = namesIn(folder).filter((log) => log.startsWith(prefix) && /\.\d{8}T\d{9}Z\.log$/.test(log));
  for (const old of logs.slice(0, 1 - KEPT_LOGS)) fs.rmSync(path.join(folder, old), { force: true });
  return path.join(folder, `${prefix}${new Date().toISOString().replace(/[-:.]/g, '')}.log`);
}

export interface Run extends RunEnd, Pick<Verdict, 'via' | 'seconds'> {
  /** The whole tree as it was when the run began. */
  readonly content: Listing;
  readonly logFile?: string | undefined;
}

/** A failure is quoted in the handoff, which may be committed. In a stack trace the folder is percent-encoded. */
const withoutTop = (output: string, tree: string): string =>
  [`file://${encodeURI(tree)}/`, tree + path.sep].reduce((text, top) => text.replaceAll(top, ''), output);

export function recordVerdict(session: SessionReader, gate: Gate, run: Run): Verdict {
  const { workspace } = session;
  const content = partOf(run.content, gate.paths);
  const passed = run.exitCode === 0 && !run.timedOut;
  const verdict: Verdict = {
    gate: gate.name,
    command: maskSecrets(gate.command),
    passed,
    content: digestOf(content),
    tree: relativePath(workspace.root, workspace.tree),
    at: new Date().toISOString(),
    via: run.via,
    seconds: run.seconds,
    failure: passed
      ? undefined
      : describeFailure(gate.command, { ...run, output: withoutTop(run.output, workspace.tree) }),
    log: run.logFile && relativePath(workspace.root, run.logFile),
  };
  return keep(session, verdict, content);
}

function keep(session: SessionReader, verdict: Verdict, content: Listing): Verdict {
  replaceFile(STATE.gateListing(session, verdict.gate).writablePath(), content.bytes);
  STATE.gateVerdicts(session).append(verdict);
  return verdict;
}

function statusOf(session: SessionReader, gate: Gate, own: readonly Verdict[], content: Listing): GateStatus {
  const [digest, command] = [digestOf(content), maskSecrets(gate.command)];
  const old = own.every(isFromVersion1) ? asInVersion1(session, gate) : undefined;
  const verdict = own.findLast((other) => other.content === (old?.digest ?? digest) && other.command === command);
  // Written again in today's form, so that the slow way is taken only once.
  if (verdict && old) ifPossible(() => keep(session, { ...verdict, content: digest }, content));
  if (verdict) return { ...gate, status: verdict.passed ? 'passed' : 'failed', verdict, changed: [] };
  const before = Listing.read(STATE.gateListing(session, gate.name).path);
  const changed = old?.changed.slice(0, NAMED_FILES) ?? before?.differencesFrom(content, NAMED_FILES) ?? [];
  return { ...gate, status: 'stale', verdict: own.at(-1), changed };
}

/** Each gate against the present content. The tree is read only if one of them has ever run. */
export function gateStatuses(session: SessionReader, gates = session.plan().plan.gates, tree?: Tree): GateStatus[] {
  const verdicts = gates.length > 0 ? readVerdicts(session) : [];
  let content: Listing | undefined;
  return gates.map((gate) => {
    const own = verdicts.filter((verdict) => verdict.gate === gate.name);
    if (own.length === 0) return { ...gate, status: 'not run', changed: [] };
    content ??= (tree ?? readTree(session.workspace)).content();
    return statusOf(session, gate, own, partOf(content, gate.paths));
  });
}

export interface GateCheck {
  readonly passed: boolean;
  readonly gates: readonly GateStatus[];
  /** Files that a gate covers, staged with other content than the tree's, on which no gate ran. */
  readonly stagedApart: readonly string[];
}

/** The one answer to "may this be committed?", for the guard and for `gate check`. */
export function checkGates(session: SessionReader): GateCheck {
  const planned = session.plan().plan.gates;
  const tree = planned.length > 0 ? readTree(session.workspace) : undefined;
  const gates = gateStatuses(session, planned, tree);
  const apart = tree?.stagedApart.filter((file) => gates.some(({ paths }) => coveredBy(paths, file))) ?? [];
  return { passed: apart.length === 0 && gates.every(({ status }) => status === 'passed'), gates, stagedApart: apart };
}
