import { setTimeout as pause } from 'node:timers/promises';
import * as vscode from 'vscode';
import { idKey } from '../../core/documents/ids';
import { readerOf } from '../../session/reader';
import type { Ticket } from '../../session/reader/tickets';
import { activeRun } from '../../session/run/state';
import { PERSON } from '../../store/state/conversations';
import { STATE } from '../../store/state/files';
import { readJournal } from '../../store/state/journal';
import type { InSession } from '../projects/owner';
import { sessionKey, type SessionFeed } from '../projects/sessionFeed';
import type { Reveal } from '../services';
import { showError } from '../ui/errors';
import { clip, plain } from '../ui/text';
import { HandSaves } from './handSaves';

/** What a session's tickets were when last read. */
interface Reading {
  readonly at: number;
  readonly blocked: ReadonlySet<string>;
}

/** A journal entry is written after the change that it tells of, and on a busy machine well after. */
const JOURNAL_LAG_MS = 2000;

/** Tells the person when a ticket becomes blocked, unless they blocked it: on the board, in the file or by command. */
export function notifyWhenBlocked(feed: SessionFeed, reveal: Reveal, log: vscode.LogOutputChannel): vscode.Disposable {
  const readings = new Map<string, Reading>();
  const handSaves = new HandSaves();

  return vscode.Disposable.from(
    handSaves,
    feed.onDidUpdate((update) => {
      const { project, session } = update;
      const before = readings.get(sessionKey(update));
      if (!session) {
        readings.delete(sessionKey(update));
        return;
      }
      const at = Date.now();
      const { records, location, document, unreadable } = readerOf(session).tickets().index;
      const isByHand = handSaves.isSaved(location.file, document?.text);
      // A file that is caught half written says nothing about what is blocked.
      if (before && (unreadable || (records.length === 0 && before.blocked.size > 0))) return;
      const blocked = records.filter(({ status }) => status === 'blocked');
      readings.set(sessionKey(update), { at, blocked: new Set(blocked.map(identityOf)) });

      const fresh = blocked.filter((ticket) => before && !before.blocked.has(identityOf(ticket)));
      if (!before || fresh.length === 0 || isByHand) return;
      notifyUnlessOwn({ project, session }, fresh, before.at, reveal).catch((error: unknown) => showError(error, log));
    }),
  );
}

/** A ticket without an id gets a new handle when it is renamed, but keeps its reason. */
const identityOf = ({ id, derived, reason }: Ticket): string => (derived && reason ? reason : idKey(id));

async function notifyUnlessOwn(place: InSession, tickets: Ticket[], since: number, reveal: Reveal): Promise<void> {
  await pause(JOURNAL_LAG_MS);
  const own = new Set(
    readJournal(place.project.workspace, PERSON)
      .filter(({ at, session }) => session === place.session.id && Date.parse(at) >= since)
      .flatMap((entry) => (entry.type === 'write' && entry.action === 'ticket block' ? idKey(entry.record ?? '') : [])),
  );
  // A run tells of its own tickets once, at its end.
  const run = STATE.run(place.project.workspace).read();
  if (run?.session === place.session.id && (run.ended ? run.ended.at >= since : activeRun(place.project.workspace)))
    for (const id of [run.current?.ticket ?? '', ...run.results.map((result) => result.id)]) own.add(idKey(id));
  const others = tickets.filter(({ id }) => !own.has(idKey(id)));
  await notify(place, others, reveal);
}

async function notify(place: InSession, tickets: readonly Ticket[], reveal: Reveal): Promise<void> {
  const [ticket] = tickets;
  const settings = vscode.workspace.getConfiguration('carryover');
  if (!ticket || !settings.get<boolean>('notifyWhenBlocked', true)) return;

  const name = clip(ticket.derived ? ticket.title : `${ticket.id} ${ticket.title}`, 80);
  const message =
    tickets.length > 1
      ? vscode.l10n.t('{0} tickets became blocked in {1}.', tickets.length, place.session.id)
      : ticket.reason
        ? vscode.l10n.t('Blocked in {0}: {1} ({2})', place.session.id, name, clip(ticket.reason, 200))
        : vscode.l10n.t('Blocked in {0}: {1}', place.session.id, name);
  const show = vscode.l10n.t('Show Ticket');
  const mute = vscode.l10n.t("Don't Show Again");
  const choice = await vscode.window.showWarningMessage(plain(message), show, mute);
  if (choice === show) await reveal(place, { record: { kind: 'tickets', id: ticket.id } });
  if (choice === mute) await settings.update('notifyWhenBlocked', false, vscode.ConfigurationTarget.Global);
}
