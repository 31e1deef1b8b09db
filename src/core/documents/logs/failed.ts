import { codeSpan, codeSpansIn, escapeAt, maskLiterals, readInline, writeInline } from '../../markdown/inline';
import type { Line } from '../../markdown/page';
import { isWrapped } from '../../markdown/wrapping';
import { FAILURE_FIELDS } from '../failures/failure';
import { bulletSource } from '../fieldEdits';
import { labelOf } from '../fields';

/** A line under a log's "Failed attempts". */
export interface LoggedFailure {
  readonly title: string;
  readonly why?: string | undefined;
  readonly instead?: string | undefined;
  /** The record that the line repeats, and how often that had been seen. */
  readonly record?: string | undefined;
  readonly times?: number | undefined;
  /** A command that the hook saw fail. Nobody has said that it is a dead end. */
  readonly command?: string | undefined;
  readonly line?: number;
}

const SEPARATOR = /[:：]\s+|\s(?:[-–—→]|--|->)\s+/;
const RECORD = /^\[([^\]\s]+)(?: ×(\d+))?\] /;
const COMMAND = /^(`+)\0+\1 failed: /;
const BOLD = /^\*\*(.+?)[:：]?\*\*\s*(?:[:：]|[-–—→]|--|->)?\s*/;

export function failedSource({ title, why, record, times = 1, command }: LoggedFailure): string {
  if (command !== undefined) return `${codeSpan(command)} failed: ${writeInline(why ?? '')}`;
  let source = bulletSource(title).replace(/^(?:\*\*|\[)/, '\\$&');
  for (let found; (found = SEPARATOR.exec(maskLiterals(source)));)
    source = escapeAt(source, found.index + found[0].search(/\S/));
  const tag = record === undefined ? '' : `[${record}${times > 1 ? ` ×${times}` : ''}] `;
  return tag + source + (why ? ` — ${writeInline(why)}` : '');
}

/** `What — why`, `**What**: why`, or a first line with the reason below it. Only a log of ours marks records and commands. */
export function readFailed(lines: readonly Line[], isOurs: boolean): LoggedFailure {
  const line = (lines[0]?.index ?? 0) + 1;
  const wrapEnd = lines.findIndex((next, at) => at > 0 && !isWrapped(lines[at - 1], next));
  const below = wrapEnd < 0 ? [] : lines.slice(wrapEnd);
  const whole = lines
    .slice(0, lines.length - below.length)
    .map(({ content }) => content)
    .join(' ');
  const ran = isOurs && COMMAND.exec(maskLiterals(whole))?.[0];
  const command = ran && codeSpansIn(whole)[0];
  if (command) return { title: command, command, why: readInline(whole.slice(ran.length)), line };

  const [tag = '', record, times] = RECORD.exec(whole) ?? [];
  const isRecord = isOurs && record !== undefined && /\d|^f\./.test(record);
  const source = isRecord ? whole.slice(tag.length) : whole;
  const masked = maskLiterals(source);
  const [bold, inner = ''] = BOLD.exec(masked) ?? [];
  const separator = SEPARATOR.exec(masked);
  const title = bold ? source.slice(2, 2 + inner.length) : source.slice(0, separator?.index);
  const reasons = [source.slice(bold?.length ?? title.length + (separator?.[0].length ?? 0))];
  let instead: string | undefined;
  for (const next of below) {
    const label = labelOf(next);
    const key = label && FAILURE_FIELDS.keyOf(label.text);
    if (label && key === 'instead') instead = readInline(label.value);
    else reasons.push(label && key === 'why' ? label.value : next.content);
  }
  return {
    title: readInline(title),
    why: reasons.filter(Boolean).map(readInline).join('; ') || undefined,
    instead,
    ...(isRecord && { record, times: Number(times ?? 1) }),
    line,
  };
}
