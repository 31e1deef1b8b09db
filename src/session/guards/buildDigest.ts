import path from 'node:path';
import { sourceOf } from '../../core/documents/evidence/evidence';
import type { Rule } from '../../core/guards/guard';
import { enforcedRules } from '../../core/guards/limits';
import { ruleListOf } from '../../core/guards/ruleList';
import type { FinishedFile } from '../../core/guards/undone';
import { derive, type Watch } from '../../store/cache/derived';
import { watchDocument } from '../../store/documents/sources';
import { FILE_NAMES } from '../../store/layout';
import { foldersInStore, listSessions, type Session } from '../../store/sessions';
import { changedFiles } from '../../store/state/changedFiles';
import { loadMemory, memoryFile } from '../memory/file';
import { readerOf, type SessionReader } from '../reader';
import { hashRules, hashWork } from '../steering/hashes';
import { digestName, type Digests, type RulesDigest, type WorkDigest } from './digest';

/** Older work than this is not checked for being undone. */
const FINISHED_FILES = 500;

const rulesOf = (records: readonly Rule[]): Rule[] =>
  records.flatMap(({ id, paths, avoid, commands }) =>
    paths?.length || avoid?.length || commands?.length ? [{ id, paths, avoid, commands }] : [],
  );

function work(session: SessionReader, watch: Watch): WorkDigest {
  const { workRevision } = hashWork(session, watch);
  const [{ plan }, { records: tickets }] = [session.plan(), session.tickets()];
  watchDocument(session, 'evidence', watch);
  const changed = changedFiles(session);
  const changers = new Set(changed.map(({ ticket }) => ticket));
  const done = new Map(
    tickets.filter(({ id, status }) => status === 'done' && changers.has(id)).map(({ id, title }) => [id, title]),
  );
  const finished = changed
    .filter(({ ticket }) => done.has(ticket))
    .slice(-FINISHED_FILES)
    .map(({ ticket, path, before }): FinishedFile => ({ ticket, title: done.get(ticket) ?? '', path, before }));
  return {
    workRevision,
    scope: { allowed: plan.scope.paths, forbidden: plan.forbidden.paths },
    gates: plan.gates,
    budget: plan.budget,
    evidence: [...new Set(session.evidence().records.flatMap((record) => sourceOf(record) ?? []))],
    started: tickets.filter(({ status }) => status === 'doing').map(({ id }) => id),
    finished: finished.length > 0 ? JSON.stringify(finished) : '',
    adopted: Object.values(plan.adopted).flatMap((link) => link?.path ?? []),
  };
}

function rules(session: SessionReader, watch: Watch): RulesDigest {
  for (const name of ['decisions', 'failures'] as const) watchDocument(session, name, watch);
  watch(memoryFile(session.workspace));
  const { rulesRevision } = hashRules(session);
  const [decisions, failures] = [session.decisions().records, session.failures().index.records];
  const inForce = decisions.filter(({ status }) => status === 'active');
  const lessons = loadMemory(session.workspace).records.filter(({ status }) => status === 'approved');
  const active = rulesOf(inForce);
  const unresolved = rulesOf(failures.filter(({ resolved }) => !resolved));
  return {
    rulesRevision,
    decisions: ruleListOf(active),
    failures: ruleListOf(unresolved),
    limits: [...enforcedRules('decision', inForce), ...enforcedRules('lesson', lessons)],
    paths: [...new Set([...active, ...unresolved].flatMap(({ paths = [] }) => paths))].join('\n'),
    copied: failures.flatMap(({ from }) => from ?? []),
  };
}

function others(session: SessionReader, watch: Watch): Digests['others'] {
  const { workspace } = session;
  watch(workspace.storeDir);
  // Also of a folder that is no session yet.
  for (const folder of foldersInStore(workspace))
    if (folder !== session.dir)
      for (const name of [...FILE_NAMES.plan, ...FILE_NAMES.failures]) watch(path.join(folder, name));
  const failures = listSessions(workspace).flatMap((other) => {
    if (other.id === session.id) return [];
    watchDocument(other, 'failures', watch);
    const live = readerOf(other)
      .failures()
      .records.filter(({ resolved }) => !resolved);
    return rulesOf(live).flatMap((rule) => ((rule.avoid ?? rule.commands) ? [{ ...rule, session: other.id }] : []));
  });
  return { failures: ruleListOf(failures) };
}

const BUILDERS: { [Part in keyof Digests]: (session: SessionReader, watch: Watch) => Digests[Part] } = {
  work,
  rules,
  others,
};

export const buildDigest = <Part extends keyof Digests>(session: Session, part: Part): Digests[Part] =>
  derive(session.workspace, digestName(session, part), (watch) => BUILDERS[part](readerOf(session), watch));
