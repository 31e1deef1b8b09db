import * as vscode from 'vscode';
import type { Services } from '../services';
import { logged } from '../ui/errors';
import { KIND_ICONS, plain } from '../ui/text';
import { describeOffer, offersIn, type Offer } from './offer';

const QUIET_MS = 500;

/** The views for a window with no session: the manifest's welcome text, and the files that could be adopted. */
export function registerWelcome({ projects, log }: Services): vscode.Disposable {
  const changed = new vscode.EventEmitter<void>();
  let offers: readonly Offer[] = [];

  const welcome = vscode.window.createTreeView('carryover.welcome', {
    treeDataProvider: { getChildren: () => [], getTreeItem: () => new vscode.TreeItem('') },
  });
  const files = vscode.window.createTreeView<Offer>('carryover.adoptable', {
    treeDataProvider: {
      onDidChangeTreeData: changed.event,
      getChildren: (parent) => (parent ? [] : [...offers]),
      getTreeItem: (offer) => itemOf(offer, projects.all().length > 1),
    },
  });

  function look(): void {
    if (!welcome.visible || projects.selection()?.session) return;
    logged(log, () => (offers = offersIn(projects.all())));
    void vscode.commands.executeCommand('setContext', 'carryover.hasAdoptable', offers.length > 0);
    changed.fire();
  }

  // A file may also be copied in, or come with a checkout.
  const watcher = vscode.workspace.createFileSystemWatcher('**');
  let timer: NodeJS.Timeout | undefined;
  function lookSoon(): void {
    clearTimeout(timer);
    if (welcome.visible) timer = setTimeout(look, QUIET_MS);
  }

  return vscode.Disposable.from(
    watcher,
    ...[watcher.onDidCreate, watcher.onDidChange, watcher.onDidDelete].map((on) => on(lookSoon)),
    { dispose: () => clearTimeout(timer) },
    welcome,
    files,
    changed,
    welcome.onDidChangeVisibility(look),
    projects.onDidReopen(look),
    projects.onDidSelect(look),
  );
}

function itemOf(offer: Offer, nameProject: boolean): vscode.TreeItem {
  const title = plain(vscode.l10n.t('Show {0} in the dashboard', offer.path));
  return Object.assign(new vscode.TreeItem(plain(offer.path)), {
    description: describeOffer(offer, nameProject),
    tooltip: title,
    iconPath: new vscode.ThemeIcon(KIND_ICONS[offer.kind] ?? 'note'),
    command: { title, command: 'carryover.adopt', arguments: [{ project: offer.project.id, file: offer.path }] },
  });
}
