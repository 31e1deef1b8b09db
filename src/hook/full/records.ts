import { decisionLine, failureLine } from '../../core/briefing/kinds';
import { quote } from '../../core/briefing/quote';
import { isPersons } from '../../core/documents/decisions/owner';
import { mentions } from '../../core/documents/ids';
import { hasLimits } from '../../core/guards/limits';
import { count } from '../../core/limits';
import { byteLength } from '../../core/text';
import { readerOf, type SessionReader } from '../../session/reader';
import type { Decision } from '../../session/reader/decisions';
import { sessionAt } from '../../store/sessions';
import type { Situation } from '../situation';

export interface RecordSource {
  readonly kind: 'decision' | 'failure';
  readonly id: string;
  /** Where it is not the conversation's own. */
  readonly session?: string | undefined;
}

const LINE_BYTES = { most: 700, least: 150 };

function renderer(session: SessionReader): (source: RecordSource, maxBytes: number) => string {
  const decisions = new Map(session.decisions().records.map((record) => [record.id, record]));
  const failures = new Map(session.failures().records.map((record) => [record.id, record]));
  return ({ kind, id }, maxBytes) => {
    const [decision, failure] = kind === 'decision' ? [decisions.get(id)] : [undefined, failures.get(id)];
    if (decision) return `Decision ${decisionLine(decision, maxBytes)}`;
    return failure ? `Failed attempt ${failureLine(failure, maxBytes)}` : quote(id, maxBytes);
  };
}

export function recordLine(session: SessionReader, source: RecordSource): string {
  if (source.session === undefined) return renderer(session)(source, LINE_BYTES.most);
  const line = renderer(readerOf(sessionAt(session.workspace, source.session)))(source, LINE_BYTES.most);
  return `From another session, "${quote(source.session, 120)}": ${line}`;
}

/** As many as fit, shortened first. The rest are counted. */
export function recallLines(session: SessionReader, sources: readonly RecordSource[], room: number): string[] {
  const render = renderer(session);
  const lineBytes = Math.min(Math.max(Math.floor(room / sources.length) - 20, LINE_BYTES.least), LINE_BYTES.most);
  const lines: string[] = [];
  let left = room - 100;
  for (const source of sources) {
    const line = `- ${render(source, lineBytes)}`;
    if ((left -= byteLength(line) + 1) < 0) break;
    lines.push(line);
  }
  const more = sources.length - lines.length;
  return more > 0
    ? [...lines, `- and ${count(more)} more: decision list --path FILE, failure list --path FILE`]
    : lines;
}

/** The live decisions, of the person or with limits, from which the tool call would take text away. Adding to one is no rewriting. */
export function rewrittenDecisions({ reader, use }: Situation): { id: string; file: string }[] {
  const persons = reader
    .decisions()
    .records.filter((record) => record.status === 'active' && (isPersons(record) || hasLimits(record)));
  return use.storeWrites.flatMap(({ path, added, removed }) => {
    const lost = removed.split('\n').filter((line) => !added.includes(line.trim()));
    const text = lost.join('\n');
    const isHit = ({ id, title, why, file, detailFile }: Decision): boolean =>
      path === detailFile ||
      (path === file && (mentions(text, id) || text.includes(title) || (why !== undefined && text.includes(why))));
    return lost.length > 0 ? persons.filter(isHit).map(({ id }) => ({ id, file: path })) : [];
  });
}
