import path from 'node:path';
import { decisionLine, failureLine } from '../../core/briefing/kinds';
import type { Authority } from '../../core/evidence/authority';
import { byRelevance, placesIn, termsIn, termsOf } from '../../core/evidence/relevance';
import { covers } from '../../core/globs';
import { Refusal } from '../../core/refusal';
import { maskSecrets } from '../../core/secrets';
import { byteLength, takeBytes } from '../../core/text';
import { isInside, relativePath, statOf } from '../../store/files/disk';
import { projectFiles } from '../gates/projectFiles';
import { gateStatuses } from '../gates/verdicts';
import type { SessionReader } from '../reader';
import { readSource, requireSource, type Source } from './sources';

/** Text that was fetched. It is material, and travels apart from any instruction. */
export interface Retrieved {
  readonly source: string;
  readonly authority: Authority;
  readonly reason: string;
  readonly hash?: string | undefined;
  readonly text: string;
  readonly cut?: true;
}

export interface Asking {
  readonly question: string;
  /** Files chosen for stage 2. */
  readonly paths: readonly string[];
}

const GUIDES = ['AGENTS.md', 'CLAUDE.md', 'README.md'];
const MAX_ITEMS = 12;
const BEST_FILES = 3;
/** In a larger repository, the files beyond these are matched by name alone. */
const SEARCHED_FILES = 4000;
const SEARCHED_BYTES = 200_000;
const LINES_AROUND = 8;

export const retrievedFrom = ({ path: source, authority, hash, text }: Source, reason: string): Retrieved => ({
  source,
  authority,
  reason,
  hash,
  text: text ?? '(Not shown: it is binary, or may hold keys.)',
});

/** Masked, and within `maxBytes` together. Short texts stay whole, and the long ones share what is left. */
export function withinBytes(all: readonly Retrieved[], maxBytes: number): { retrieved: Retrieved[]; leftOut: number } {
  const items = all
    .slice(0, MAX_ITEMS)
    .map((item) => ({ ...item, text: maskSecrets(item.text.slice(0, maxBytes + 4000)) }));
  const fitted = new Map<Retrieved, Retrieved>();
  let room = maxBytes;
  for (const item of items.toSorted((a, b) => byteLength(a.text) - byteLength(b.text))) {
    const start = takeBytes(item.text, Math.floor(room / (items.length - fitted.size)));
    const text = start === item.text ? start : start.replace(/\n[^\n]*$/, '');
    fitted.set(item, text === item.text ? item : { ...item, text, cut: true });
    room -= byteLength(text);
  }
  return { retrieved: items.flatMap((item) => fitted.get(item) ?? []), leftOut: all.length - items.length };
}

function rankedFiles(session: SessionReader, question: string) {
  const { workspace } = session;
  const terms = termsOf(question);
  const { paths: scope } = session.plan().plan.scope;
  const files = projectFiles(workspace).map((file) => ({
    file,
    inName: termsIn(file, terms),
    inScope: scope.some((glob) => covers(glob, file)),
  }));
  const likeliest = files.sort((a, b) => Number(b.inScope) - Number(a.inScope) || b.inName.length - a.inName.length);
  const searched = likeliest.map((entry, at) => {
    const isRead = at < SEARCHED_FILES && (statOf(path.join(workspace.tree, entry.file))?.size ?? 0) < SEARCHED_BYTES;
    return { ...entry, inText: termsIn((isRead ? readSource(workspace, entry.file)?.text : '') ?? '', terms) };
  });
  return { all: likeliest.map(({ file }) => file), matching: byRelevance(searched) };
}

/** Folders, each with its files that match. With no match at all, the map itself: the plan's scope first. */
function modules(session: SessionReader, { question }: Asking): Retrieved[] {
  const { all, matching } = rankedFiles(session, question);
  const lines = matching.map(({ file, inName, inText }) => ({
    file,
    line: `${file} (${[...new Set([...inName, ...inText])].join(', ')})`,
  }));
  const folders = new Map<string, string[]>();
  for (const { file, line } of lines.length > 0 ? lines : all.map((file) => ({ file, line: file }))) {
    const folder = `${path.posix.dirname(file)}/`;
    if (!folders.has(folder)) folders.set(folder, []);
    folders.get(folder)?.push(line);
  }
  const reason = lines.length > 0 ? 'matches the question' : 'nothing matches: from the map';
  return [...folders].map(([source, own]) => {
    const more = own.length > 8 ? [`and ${own.length - 8} more`] : [];
    return { source, authority: 'code', reason, text: [...own.slice(0, 8), ...more].join('\n') };
  });
}

function filesAndGuides(session: SessionReader, { question, paths }: Asking): Retrieved[] {
  const { workspace } = session;
  const best = paths.length > 0 ? [] : rankedFiles(session, question).matching.slice(0, BEST_FILES);
  const chosen = [
    ...paths.map((file) => retrievedFrom(requireSource(workspace, file), 'chosen')),
    ...best.flatMap(({ file }) => readSource(workspace, file) ?? []).map((file) => retrievedFrom(file, 'best match')),
  ];
  // The guides at the top belong to stage 0, which the agent has.
  const folders = chosen.flatMap(({ source }) =>
    source.split('/').map((_, at, names) => names.slice(0, -at - 1).join('/')),
  );
  const guides = [...new Set(folders)]
    .flatMap((folder) => (folder ? GUIDES.map((name) => `${folder}/${name}`) : []))
    .filter((guide) => !chosen.some(({ source }) => source === guide))
    .flatMap((guide) => readSource(workspace, guide) ?? []);
  return [...chosen, ...guides.map((guide) => retrievedFrom(guide, 'local guide'))];
}

function codeAt({ workspace }: SessionReader, log: string, reason: string): Retrieved[] {
  const shown = new Map<string, number[]>();
  const { tree } = workspace;
  return placesIn(log).flatMap(({ path: named, line }) => {
    const absolute = path.resolve(tree, named);
    const file = relativePath(tree, absolute);
    const isNew = !shown.get(file)?.some((other) => Math.abs(other - line) <= LINES_AROUND);
    const isOurs = isInside(tree, absolute) && !file.includes('node_modules/');
    const source = isNew && isOurs ? readSource(workspace, file) : undefined;
    if (source?.text === undefined) return [];
    shown.set(file, [...(shown.get(file) ?? []), line]);
    const first = Math.max(0, line - 1 - LINES_AROUND);
    const lines = source.text.split(/\r?\n/).slice(first, line + LINES_AROUND);
    const text = lines.map((code, at) => `${first + at + 1}: ${code}`).join('\n');
    return [{ ...retrievedFrom(source, reason), source: `${file}:${line}`, text }];
  });
}

function failedGates(session: SessionReader): Retrieved[] {
  const found = gateStatuses(session).flatMap(({ name, verdict }): Retrieved[] => {
    if (!verdict?.failure) return [];
    const { cause, lines, reproduce } = verdict.failure;
    const text = [`First cause: ${cause}`, `Reproduce: ${reproduce}`, ...lines].join('\n');
    const reason = `the gate ${name} failed (${verdict.failure.class})`;
    const code = codeAt(session, lines.join('\n'), `named by the gate ${name}`);
    return [{ source: verdict.log ?? name, authority: 'code', reason, text }, ...code];
  });
  if (found.length > 0) return found;
  throw new Refusal(
    'not-found',
    "Stage 3 is about a failed gate, and no gate's last run failed.",
    'Run "carryover gate run".',
  );
}

function pastRecords(session: SessionReader, { question }: Asking): Retrieved[] {
  const records: Retrieved[] = [
    ...session.decisions().records.map((decision): Retrieved => {
      const isLive = decision.status === 'active';
      const reason = isLive ? 'a decision in force' : `a ${decision.status} decision, not in force`;
      const text = [decisionLine(decision, 1200), decision.context, decision.alternatives].filter(Boolean).join('\n');
      return { source: decision.id, authority: isLive ? 'decision' : 'history', reason, text };
    }),
    ...session.failures().records.map((failure): Retrieved => {
      const reason = failure.resolved ? 'a failed attempt, since resolved' : 'a failed attempt';
      return { source: failure.id, authority: 'history', reason, text: failureLine(failure, 1200) };
    }),
    ...session.references().records.map(({ id, title, source, takeaways = [], use = [] }): Retrieved => {
      const text = [...new Set([title, source ?? title, ...takeaways, ...use])].join('\n');
      return { source: id, authority: 'history', reason: 'a reference', text };
    }),
    ...projectFiles(session.workspace)
      .filter((file) => /(?:^|\/)(?:adrs?|decisions)\/[^/]+\.md$/i.test(file))
      .flatMap((file) => readSource(session.workspace, file) ?? [])
      .map((file) => retrievedFrom(file, "one of the repository's decisions")),
  ];
  const terms = termsOf(question);
  return byRelevance(records.map((record) => ({ record, inName: [], inText: termsIn(record.text, terms) }))).map(
    ({ record }) => record,
  );
}

const STAGES = [modules, filesAndGuides, failedGates, pastRecords];

export const expandContext = (session: SessionReader, stage: number, asking: Asking, maxBytes: number) =>
  withinBytes(STAGES[stage - 1]?.(session, asking) ?? [], maxBytes);
