import path from 'node:path';
import { EVIDENCE } from '../../core/documents/evidence';
import { sourceOf } from '../../core/documents/evidence/evidence';
import { FAILURES } from '../../core/documents/failures';
import type { Rule } from '../../core/guards/guard';
import { derive } from '../cache/derived';
import { loadDocument } from '../documents/load';
import { namesIn } from '../files/disk';
import { FILE_NAMES } from '../layout';
import { listSessions, type Session } from '../sessions';
import { changedFiles } from '../state/changedFiles';
import { digestName, otherFailuresName, type Digest, type OtherFailures } from './digest';
import { loadPrints, watchDocument } from './steerable';

/** Older work than this is not checked for being undone. */
const FINISHED_FILES = 500;

const rulesOf = (records: readonly Rule[]): Rule[] =>
  records.flatMap(({ id, paths, avoid, commands }) =>
    paths?.length || avoid?.length || commands?.length ? [{ id, paths, avoid, commands }] : [],
  );

export function buildDigest(session: Session): Digest {
  return derive(session.workspace, digestName(session), (watch) => {
    const { plan, tickets, decisions, failures, revision } = loadPrints(session, watch);
    watchDocument(session, 'evidence', watch);
    const done = new Map(tickets.flatMap(({ id, title, status }) => (status === 'done' ? [[id, title] as const] : [])));
    return {
      revision,
      scope: { allowed: plan.scope.paths, forbidden: plan.forbidden.paths },
      gates: plan.gates,
      budget: plan.budget,
      evidence: [...new Set(loadDocument(session, EVIDENCE).records.flatMap((record) => sourceOf(record) ?? []))],
      decisions: rulesOf(decisions.filter(({ status }) => status === 'active')),
      failures: rulesOf(failures.filter(({ resolved }) => !resolved)),
      copied: failures.flatMap(({ from }) => from ?? []),
      started: tickets.flatMap(({ id, status }) => (status === 'doing' ? [id] : [])),
      finished: changedFiles(session)
        .filter(({ ticket }) => done.has(ticket))
        .slice(-FINISHED_FILES)
        .map(({ ticket, path, before }) => ({ ticket, title: done.get(ticket) ?? '', path, before })),
      adopted: Object.values(plan.adopted).flatMap((link) => link?.path ?? []),
    };
  });
}

export function buildOtherFailures(session: Session): OtherFailures {
  const { workspace } = session;
  return derive(workspace, otherFailuresName(session), (watch) => {
    watch(workspace.storeDir);
    // Also of a folder that is no session yet.
    for (const folder of namesIn(workspace.storeDir).map((name) => path.join(workspace.storeDir, name)))
      if (folder !== session.dir)
        for (const name of [...FILE_NAMES.plan, ...FILE_NAMES.failures]) watch(path.join(folder, name));
    return listSessions(workspace).flatMap((other) => {
      if (other.id === session.id) return [];
      watchDocument(other, 'failures', watch);
      const live = loadDocument(other, FAILURES).records.filter(({ resolved }) => !resolved);
      return rulesOf(live).flatMap((rule) => ((rule.avoid ?? rule.commands) ? [{ ...rule, session: other.id }] : []));
    });
  });
}
