import { quote } from '../../core/briefing/quote';
import { decide } from '../../core/guards/verdict';
import { shortHash } from '../../core/text';
import { saveAttention } from '../../store/state/attention';
import { STATE } from '../../store/state/files';
import { tryTo } from '../call';
import type { Feature, Turn } from '../turn';
import { GUARDS } from '.';
import type { Objection } from './objection';

/** More than this are not spelled out under one heading. */
const SHOWN = 5;
const PROMISED_CALLS = 10;
const PROMISED_MARKS = 200;

/** Gathers what the guards find, has it decided once, and only then remembers and replies. */
export const enforce: Feature = (turn) => {
  const objections: Objection[] = [];
  for (const guard of GUARDS) tryTo(turn.call, () => objections.push(...guard(turn)));
  const { outcome, findings } = decide(objections, (mark) => turn.hadHeard(mark) || isPromised(turn, mark));
  if (turn.event.kind === 'before-tool') keepPromises(turn, outcome, findings);
  if (outcome === 'override') noteOverrides(turn, findings);
  if (outcome !== 'stop' || !remember(turn, findings)) return;
  for (const { entry, event } of findings) {
    const told = entry ? { type: 'guard' as const, ...entry } : event;
    if (told) turn.journal(told);
  }
  const headings = [...new Set(findings.map(({ heading }) => heading))];
  const text = headings
    .map((heading) =>
      section(
        turn,
        heading,
        findings.filter((finding) => finding.heading === heading),
      ),
    )
    .join('\n\n');
  // After a call there is nothing left to stop, so it is only told.
  if (turn.event.kind === 'after-tool') turn.say(text);
  else turn.refuse([text, ...wayOut(findings)].join('\n'));
};

/** It was stopped just before a compaction, which starts the marks afresh. */
const isPromised = ({ attention }: Turn, mark: string): boolean =>
  attention.promised?.marks.includes(mark) === true && !attention.marks.includes(mark);

/** A promise that a repeat will pass lasts until the repeat, or until the agent has plainly moved on. */
function keepPromises(turn: Turn, outcome: string, findings: readonly Objection[]): void {
  const { marks: before = [], calls = 0 } = turn.attention.promised ?? {};
  const own = findings.flatMap(({ mark, mode, entry, gives = [] }) =>
    mode !== 'once' ? [] : entry ? mark : [mark, ...gives],
  );
  if (outcome === 'override') for (const { mark, entry } of findings) if (entry) turn.once(mark);
  const marks = outcome === 'stop' ? [...new Set([...before, ...own])] : before.filter((mark) => !own.includes(mark));
  const left = outcome === 'stop' && own.length > 0 ? PROMISED_CALLS : calls - 1;
  turn.attention.promised =
    marks.length > 0 && left > 0 ? { marks: marks.slice(-PROMISED_MARKS), calls: left } : undefined;
}

/** A stop that cannot be remembered would stop its repeat too, so it is not made, unless it is meant to hold always. */
function remember(turn: Turn, findings: readonly Objection[]): boolean {
  const { call, listener, remembered } = turn;
  const marks = findings.flatMap(({ mark, mode }) => (mode === 'once' ? [mark] : []));
  try {
    saveAttention(call.workspace, listener, remembered, {
      ...remembered,
      marks: [...new Set([...remembered.marks, ...marks])],
    });
  } catch (error) {
    call.report(error);
    if (marks.length === findings.length) return false;
  }
  for (const mark of marks) turn.once(mark);
  return true;
}

function section(turn: Turn, heading: string, findings: readonly Objection[]): string {
  const shown = findings.slice(0, SHOWN);
  for (const mark of shown.flatMap(({ gives = [] }) => gives)) turn.once(mark);
  const more = findings.slice(SHOWN).flatMap(({ entry }) => entry?.record ?? entry?.subject ?? []);
  const rest = more.length > 0 ? [`Also: ${quote([...new Set(more)].join(', '), 400)}`] : [];
  return [heading, ...new Set(shown.flatMap(({ lines }) => lines?.() ?? [])), ...rest].join('\n');
}

/** The last line of a refusal by guards that the settings name. The others say their own. */
function wayOut(findings: readonly Objection[]): string[] {
  if (!findings.some(({ entry }) => entry)) return [];
  return findings.some(({ mode }) => mode === 'always')
    ? ['Nothing was done, and the same call will be stopped again.']
    : [
        'Nothing was done. If it is right after all, repeat the same call: it will go through, and the user will see that.',
      ];
}

function noteOverrides(turn: Turn, findings: readonly Objection[]): void {
  for (const { mark, entry } of turn.event.kind === 'before-tool' ? findings : []) {
    if (!entry || !turn.once(`override ${mark}`)) continue;
    turn.journal({ type: 'override', ...entry });
    // The same one again replaces the last.
    const file = STATE.overrides(turn.session).at(shortHash(JSON.stringify(entry)));
    turn.afterReply(() => file.write({ ...entry, at: Date.now() }));
  }
}
