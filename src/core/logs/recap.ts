import { recordKind, textKind, type Kind } from '../briefing/kind';
import { quoteWithDetails } from '../briefing/quote';
import type { LogContent } from '../documents/logs/log';

const RECAPPED = 3;

type Log = LogContent & { readonly id: string; readonly date: string };

/**
 * The last three, from logs that are newest first. A wrap takes the place of the compactions' logs before it, and
 * captured logs never push out the last wrap, since they hold no discoveries.
 */
export function recentLogs<L extends Log>(logs: readonly L[]): L[] {
  let isCovered = false;
  const standing = logs.filter(({ captured }) => {
    if (captured !== 'compaction') isCovered = captured === undefined;
    return captured !== 'compaction' || !isCovered;
  });
  const recent = standing.slice(0, RECAPPED);
  const wrap = standing.find(({ captured }) => !captured);
  return wrap && !recent.includes(wrap) ? [...recent.slice(0, -1), wrap] : recent;
}

/** `next` is what the briefing would not otherwise say, and `told` a failed command that it does. */
export function recapKinds(
  logs: readonly Log[],
  next: readonly string[],
  opensWithRecap: boolean,
  told?: string,
): Kind[] {
  const heading = opensWithRecap
    ? 'Last logs (log show ID). Open your first reply with a short recap: what was done, what is next, what not to repeat.'
    : 'Last logs (log show ID):';
  const commands = logs.flatMap(({ failed }) =>
    failed.flatMap(({ command, why }) => (command && command !== told ? [`${command} | ${why ?? ''}`] : [])),
  );
  return [
    recordKind('logs', 'state', heading, 12, logs, ({ id, captured, did, summary }, maxBytes) =>
      quoteWithDetails(`${id}${captured ? ' (captured)' : ''}`, [did.join('; ') || summary], maxBytes),
    ),
    textKind('logged next steps', 'state', 'Next, by the last log:', 6, next),
    textKind('discoveries', 'state', 'Discovered:', 10, [...new Set(logs.flatMap(({ discovered }) => discovered))]),
    textKind('logged commands', 'state', 'Commands that failed in those logs:', 2, [...new Set(commands)]),
  ];
}
