import * as vscode from 'vscode';
import { messageOf } from '../../core/refusal';
import { isLookedAt } from '../../session/adopt/places';
import { relativePath } from '../../store/files/disk';
import { watchTree, type TreeWatcher } from '../../store/files/watchTree';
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

  let watchers: TreeWatcher[] = [];
  let timer: NodeJS.Timeout | undefined;

  function look(): void {
    logged(log, () => (offers = offersIn(projects.all())));
    void vscode.commands.executeCommand('setContext', 'carryover.hasAdoptable', offers.length > 0);
    changed.fire();
  }

  function lookSoon(): void {
    clearTimeout(timer);
    timer = setTimeout(look, QUIET_MS);
  }

  function stop(): void {
    clearTimeout(timer);
    for (const watcher of watchers.splice(0)) void watcher.close();
  }

  /** A file may be copied in at any time. The editor's own watcher does not say when it has begun, so it could miss one. */
  function follow(): void {
    stop();
    if (!(welcome.visible || files.visible) || projects.selection()?.session) return;
    look();
    watchers = projects
      .all()
      .map(({ workspace: { tree } }) =>
        watchTree(
          [tree],
          { isWanted: (file) => isLookedAt(relativePath(tree, file)) },
          { onFile: lookSoon, onScanned: lookSoon, onError: (error) => log.error(messageOf(error)) },
        ),
      );
  }

  return vscode.Disposable.from(
    { dispose: stop },
    welcome,
    files,
    changed,
    welcome.onDidChangeVisibility(follow),
    files.onDidChangeVisibility(follow),
    projects.onDidReopen(follow),
    projects.onDidSelect(follow),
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
