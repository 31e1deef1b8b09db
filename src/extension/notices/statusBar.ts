import * as vscode from 'vscode';
import { holdings } from '../../session/conversations/claims';
import { readerOf } from '../../session/reader';
import type { Ticket } from '../../session/reader/tickets';
import { PERSON } from '../../store/state/conversations';
import { isAnyPaused } from '../agents/pause';
import type { Reveal, Services } from '../services';
import { logged } from '../ui/errors';
import { clip, markdownText, plain } from '../ui/text';

const SHOW_COMMAND = '_carryover.showTicketInProgress';
const DELAY_MS = 200;
const MAX_LISTED = 8;

const nameOf = ({ id, derived, title }: Ticket): string => (derived ? title : `${id} ${title}`);

/** The selected session's ticket in progress. With none, it takes no room. */
export function showStatusBar({ projects, log }: Services, reveal: Reveal): vscode.Disposable {
  const item = vscode.window.createStatusBarItem('carryover.ticket', vscode.StatusBarAlignment.Left);
  item.name = vscode.l10n.t('Carryover: Ticket in Progress');
  let shown: Ticket | undefined;
  let timer: NodeJS.Timeout | undefined;

  function show(icon: string, text: string, tooltip: string, command: string): void {
    item.text = `$(${icon}) ${plain(clip(text, 40))}`;
    item.tooltip = new vscode.MarkdownString(tooltip);
    item.accessibilityInformation = { label: `Carryover: ${text}`, role: 'button' };
    item.command = command;
    item.show();
  }

  function update(): void {
    const paused = isAnyPaused(projects);
    item.backgroundColor = paused ? new vscode.ThemeColor('statusBarItem.warningBackground') : undefined;
    if (paused) {
      const tooltip = vscode.l10n.t('Agents get no briefing while Carryover is paused. Click to resume.');
      show('debug-pause', vscode.l10n.t('Carryover paused'), tooltip, 'carryover.resume');
      return;
    }
    const session = projects.selection()?.session;
    const tickets = session ? readerOf(session).tickets().records : [];
    shown = session && holdings(session, PERSON, tickets).current;
    if (!session || !shown) {
      item.hide();
      return;
    }
    const started = [shown, ...tickets.filter((ticket) => ticket.status === 'doing' && ticket !== shown)];
    const tooltip = [
      `**${markdownText(vscode.l10n.t('In progress in {0}', session.id))}**\n`,
      ...started.slice(0, MAX_LISTED).map((ticket) => `- ${markdownText(nameOf(ticket))}`),
      ...(started.length > MAX_LISTED ? [`- ${vscode.l10n.t('and {0} more', started.length - MAX_LISTED)}`] : []),
    ];
    show('play-circle', nameOf(shown), tooltip.join('\n'), SHOW_COMMAND);
  }

  function schedule(): void {
    timer ??= setTimeout(() => {
      timer = undefined;
      logged(log, update);
    }, DELAY_MS);
  }

  schedule();
  return vscode.Disposable.from(
    item,
    { dispose: () => clearTimeout(timer) },
    projects.onDidSelect(schedule),
    projects.onDidChange(schedule),
    vscode.commands.registerCommand(SHOW_COMMAND, async () => {
      const { project, session } = projects.selection() ?? {};
      if (project && session && shown)
        await reveal({ project, session }, { record: { kind: 'tickets', id: shown.id } });
    }),
  );
}
