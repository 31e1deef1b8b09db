import { recordKind, textKind, type Kind } from '../briefing/kind';
import { quoteWithDetails } from '../briefing/quote';
import { withoutRecords } from '../briefing/repeats';
import type { SessionState } from '../briefing/state';
import { runsCheck } from '../capture/outcome';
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

/** What each log says that no other line of the briefing does. Those with nothing left are not shown. */
function newsOf(logs: readonly Log[], state: SessionState): (Log & { readonly news: string })[] {
  const said = new Set<string>();
  return logs.flatMap((log) => {
    const lines = withoutRecords(log.did, state).filter((line) => !/^\(\d+ more\)$/.test(line) && !said.has(line));
    for (const line of lines) said.add(line);
    const isOwnSummary = !log.captured && log.did.length === 0 && !log.discovered.includes(log.summary);
    const news = isOwnSummary ? log.summary : lines.join('; ');
    return news || !log.captured ? [{ ...log, news }] : [];
  });
}

/** `next` is what the briefing would not otherwise say. */
export function recapKinds(
  logs: readonly Log[],
  next: readonly string[],
  opensWithRecap: boolean,
  state: SessionState,
): Kind[] {
  const heading = opensWithRecap
    ? 'Last logs (log show ID). Open your first reply with a short recap: what was done, what is next, what not to repeat.'
    : 'Last logs (log show ID):';
  const commands = new Map(
    logs
      .toReversed()
      .flatMap(({ failed }) =>
        failed.flatMap(({ command, why }): [string, string][] =>
          command && command !== state.trail?.failed?.command && !runsCheck(command)
            ? [[command, `${command} | ${why ?? ''}`]]
            : [],
        ),
      ),
  );
  return [
    recordKind('logs', 'state', heading, 12, newsOf(logs, state), ({ id, captured, news }, maxBytes) =>
      quoteWithDetails(`${id}${captured ? ' (auto-saved)' : ''}`, [news], maxBytes),
    ),
    textKind('logged next steps', 'state', 'Next, by the last log:', 6, next),
    textKind('discoveries', 'state', 'Discovered:', 10, [...new Set(logs.flatMap(({ discovered }) => discovered))]),
    textKind('logged commands', 'state', 'Commands that failed in those logs:', 2, [...commands.values()].reverse()),
  ];
}
