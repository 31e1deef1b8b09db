import { decisionLine, failureLine } from '../../core/briefing/kinds';
import { quote } from '../../core/briefing/quote';
import { isPersons } from '../../core/capture/ruling';
import { mentions } from '../../core/documents/ids';
import { count } from '../../core/limits';
import { byteLength } from '../../core/text';
import { sessionAt, type Session } from '../../store/sessions';
import { loadRulings } from '../../store/steering/rulings';
import type { Turn } from '../turn';

interface Source {
  readonly kind: 'decision' | 'failure';
  readonly id: string;
  /** Where it is not the conversation's own. */
  readonly session?: string | undefined;
}

const LINE_BYTES = { most: 700, least: 150 };

function renderer(session: Session): (source: Source, maxBytes: number) => string {
  const rulings = loadRulings(session);
  const decisions = new Map(rulings.decisions.map((record) => [record.id, record]));
  const failures = new Map(rulings.failures.map((record) => [record.id, record]));
  return ({ kind, id }, maxBytes) => {
    const [decision, failure] = kind === 'decision' ? [decisions.get(id)] : [undefined, failures.get(id)];
    if (decision) return `Decision ${decisionLine(decision, maxBytes)}`;
    return failure ? `Failed attempt ${failureLine(failure, maxBytes)}` : quote(id, maxBytes);
  };
}

export function recordLine(session: Session, source: Source): string {
  if (source.session === undefined) return renderer(session)(source, LINE_BYTES.most);
  const line = renderer(sessionAt(session.workspace, source.session))(source, LINE_BYTES.most);
  return `From another session, "${quote(source.session, 120)}": ${line}`;
}

/** As many as fit, shortened first. The rest are counted. */
export function recallLines(session: Session, sources: readonly Source[], room: number): string[] {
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

/** The person's live decisions from which the tool call would take text away. Adding to one is no rewriting. */
export function rewrittenRulings({ session, use }: Turn): { id: string; file: string }[] {
  const rulings = loadRulings(session).decisions.filter((record) => record.status === 'active' && isPersons(record));
  return use.storeWrites.flatMap(({ path, added, removed }) => {
    const lost = removed.split('\n').filter((line) => !added.includes(line.trim()));
    const text = lost.join('\n');
    const isHit = ({ id, title, why, file, detailFile }: (typeof rulings)[number]): boolean =>
      path === detailFile ||
      (path === file && (mentions(text, id) || text.includes(title) || (why !== undefined && text.includes(why))));
    return lost.length > 0 ? rulings.filter(isHit).map(({ id }) => ({ id, file: path })) : [];
  });
}
