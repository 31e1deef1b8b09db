import { wordKey } from '../documents/words';
import type { Line, Page } from '../markdown/page';

/** What a merge moves as one: a record, a code block, or a line. */
export interface Unit {
  /** Equal in two versions where it is the same thing, whatever has changed inside it. */
  readonly key: string;
  readonly role: 'record' | 'heading' | 'field' | 'item' | 'blank' | 'prose';
  /** The heading that it stands under. */
  readonly place: string;
  /** The spacing above it, which goes where it goes. */
  readonly lead: string;
  /** Whole lines, with their ends. */
  readonly text: string;
  /** For a record: what tells it from the others in every version, and its date in a log. */
  readonly record?: { readonly identity: string; readonly date?: string | undefined };
}

export interface RecordSpan {
  readonly identity: string;
  readonly date?: string | undefined;
  readonly lastLine: number;
}

const LABEL = /^[*_]{0,2}([\p{L}][\p{L} _-]{0,30})[*_]{0,2}[:：](?![/\\])/u;
const COUNT = /\([\d /]+\)$/;

/** Splits the lines from index `from` up to `to`. `records` are by their first line's number. */
export function unitsOf(
  page: Page,
  records: ReadonlyMap<number, RecordSpan> = new Map(),
  from = 0,
  to = page.lines.length,
): Unit[] {
  const units: Unit[] = [];
  const takeLead = (most: number): string => {
    let lead = '';
    for (let taken = 0; taken < most && units.at(-1)?.role === 'blank'; taken++)
      lead = (units.pop()?.text ?? '') + lead;
    return lead;
  };
  let place = '';
  for (let index = from; index < to; index++) {
    const line = page.lines[index];
    if (!line) break;
    const record = records.get(index + 1);
    if (record) index = Math.max(index, record.lastLine - 1);
    else while (line.kind === 'code' && index + 1 < to && page.lines[index + 1]?.kind === 'code') index++;
    const text = page.text.slice(line.start, page.lines[index]?.next);

    if (record) {
      const lead = line.kind === 'heading' ? takeLead(3) : '';
      // With its place in the key, a record that moves leaves one section and joins another, and headings stay put.
      units.push({ key: `${place}\n#${record.identity}`, role: 'record', place, lead, text, record });
    } else if (line.kind === 'heading') {
      place = wordKey(line.content.replace(COUNT, '')) || line.content;
      units.push({ key: place, role: 'heading', place, lead: takeLead(1), text });
    } else {
      const [role, name] = describe(line, text);
      units.push({ key: `${place}\n${role} ${name}`, role, place, lead: '', text });
    }
  }
  return units;
}

function describe(line: Line, text: string): [Unit['role'], string] {
  if (line.kind === 'blank' || line.kind === 'rule') return ['blank', line.content];
  if (line.kind === 'code') return ['prose', text];
  const label = line.box ? undefined : LABEL.exec(line.content)?.[1];
  if (label) return ['field', `${line.indent} ${wordKey(label)}`];
  if (line.content.startsWith('|')) return ['item', wordKey(line.content.split('|', 3).join(''))];
  if (line.kind === 'item' || line.kind === 'frontMatter') return ['item', line.content || text];
  return ['prose', text];
}
