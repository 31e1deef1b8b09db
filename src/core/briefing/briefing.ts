import { count } from '../limits';
import { byteLength } from '../text';
import { fit, linesBytes, type Fitted } from './fit';
import { PARTS, type Part } from './kind';
import { kindsOf } from './kinds';
import { lagLine } from './lag';
import { quote } from './quote';
import { ruleForms } from './rules';
import { BRIEFING_BYTES } from './size';
import type { SessionState } from './state';

export interface Briefing {
  readonly text: string;
  readonly bytes: number;
  readonly maxBytes: number;
  readonly parts: readonly { readonly name: Part; readonly bytes: number }[];
  /** For each kind of line that the session has: the records shown, and how many lines had no room. */
  readonly kinds: readonly {
    readonly name: string;
    readonly part: Part;
    readonly shown: readonly string[];
    readonly leftOut: number;
  }[];
}

const PART_HEADINGS: Readonly<Record<Part, string>> = {
  contract: '## Contract',
  state: '## State',
  rules: '## Rules',
  evidence: '## Evidence',
};
const CLOSING = '</briefing>';
const RULES_SHARE = 0.3;
/** Where a line may have fewer bytes than this, the opening's are short too. */
const SHORT_LINE = 250;

/** Whole lines, within `size` bytes of UTF-8 however large the session. */
export function composeBriefing(state: SessionState, size: number = BRIEFING_BYTES.default): Briefing {
  const maxBytes = Math.min(Math.max(size, BRIEFING_BYTES.min), BRIEFING_BYTES.max);
  const lineBytes = Math.min(Math.floor(maxBytes / 12), 420);
  const { opening, goalRest } = openingOf(state, lineBytes);
  const forms = state.rules
    ? [state.rules.map((rule) => quote(rule, 240))]
    : ruleForms(quote(state.command, 300), quote(state.folder, 300));
  const rules = forms.find((form) => linesBytes(form) <= maxBytes * RULES_SHARE) ?? forms.at(-1) ?? [];
  const kinds = kindsOf(state, goalRest);
  const room = maxBytes - linesBytes([...opening, ...Object.values(PART_HEADINGS), ...rules, CLOSING]);

  // The count of what is left out needs room too, which may leave out more.
  let [fitted, footer, reserved]: [Fitted[], string[], number] = [[], [], -1];
  while (linesBytes(footer) > reserved) {
    reserved = linesBytes(footer);
    fitted = fit(kinds, room - reserved, lineBytes);
    footer = leftOutLines(fitted, Math.floor(room / 4));
  }

  const parts = PARTS.map((name) => {
    const own = fitted.flatMap(({ kind, lines }) => (kind.part === name ? lines : []));
    const lines = name === 'rules' ? [...own, ...rules] : own;
    return { name, lines: lines.length > 0 ? [PART_HEADINGS[name], ...lines] : [] };
  });
  const text = [...opening, ...parts.flatMap((part) => part.lines), ...footer, CLOSING].join('\n');
  return {
    text,
    bytes: byteLength(text),
    maxBytes,
    parts: parts.map(({ name, lines }) => ({ name, bytes: linesBytes(lines) })),
    kinds: fitted.flatMap(({ kind, ids, shown }) =>
      kind.size ? [{ name: kind.name, part: kind.part, shown: ids, leftOut: kind.size - shown }] : [],
    ),
  };
}

/** The goal and the ticket in progress come first, where no agent's cut or preview can lose them. */
function openingOf(
  { session, plan, current, work, command, isReader, unreadable = [] }: SessionState,
  lineBytes: number,
): { opening: string[]; goalRest: string[] } {
  const [first = '', ...goalRest] = plan.goal.split('\n');
  const goal = quote(first, Math.min(lineBytes + 60, 420));
  const opening = [
    '<briefing>',
    `Carryover session "${quote(session, 120)}". The user's decisions and words in it bind you.`,
    `Goal: ${goal || '(none written yet: ask the user)'}`,
    `In progress: ${current ? quote(`${current.ticket.id} ${current.ticket.title}`, Math.min(lineBytes + 20, 300)) : '(no ticket)'}`,
    ...(isReader
      ? [`If the user's request is about something else, leave with: ${quote(command, 300)} use --none`]
      : []),
    ...(work ? [lagLine(work.lag, lineBytes < SHORT_LINE)] : []),
    ...(work?.git?.commit ? [`Git: ${quote(work.git.branch ?? 'no branch', 80)} at ${work.git.commit}`] : []),
    ...(unreadable.length > 0 ? [`Could not be read, so tell the user: ${quote(unreadable.join(', '), 80)}`] : []),
  ];
  const cut = goal.endsWith('…') && first.startsWith(goal.slice(0, -1)) ? first.slice(goal.length - 1).trim() : '';
  return { opening, goalRest: cut.length > 1 ? [cut, ...goalRest] : goalRest };
}

function leftOutLines(fitted: readonly Fitted[], maxBytes: number): string[] {
  const missing = fitted
    .filter(({ kind, shown }) => shown < kind.size)
    .map(({ kind, shown }) => ({ name: kind.name, number: kind.size - shown }));
  if (missing.length === 0) return [];
  const counts = missing.map(({ name, number }) => `${count(number)} ${name}`).join(', ');
  const full = `Left out: ${counts}. Fetch with plan show, or with ticket, decision, failure or reference list.`;
  const total = missing.reduce((sum, { number }) => sum + number, 0);
  return [byteLength(full) <= maxBytes ? full : `Left out: ${count(total)} more. Fetch with show.`];
}
