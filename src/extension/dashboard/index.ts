import * as vscode from 'vscode';
import { describeConversations } from '../../agents/conversations';
import { messageOf } from '../../core/refusal';
import { VIEW_OF_DOCUMENT } from '../../protocol/views';
import type { Dashboard, RevealTarget, Services } from '../services';
import { Connection } from './connection';
import { Drafts } from './drafts';
import { livenessOf } from './liveness';
import { loadPage, type Surface } from './page';
import { Readers } from './readers';
import { inboxCount } from './slices/inbox';
import type { SessionContext } from './slices/slice';
import { tickets } from './slices/tickets';

const VIEW = 'carryover.dashboard';
const TAB = 'carryover.dashboardTab';
/** Scroll positions and the caret then survive hiding as they are. */
const KEPT_WHEN_HIDDEN = { retainContextWhenHidden: true };
/** The badge can wait until the board has been served. */
const BADGE_DELAY_MS = 300;
const LIVENESS_MS = 5000;

export const registerDashboard = (context: vscode.ExtensionContext, services: Services): Dashboard =>
  new Dashboards(context.extensionUri, context.workspaceState, services);

/** The sidebar view and the editor tab. Both show the selected session. */
class Dashboards implements Dashboard {
  private readonly readers = new Readers();
  private readonly connections = new Map<vscode.WebviewView | vscode.WebviewPanel, Connection>();
  private readonly registrations: vscode.Disposable;
  private view: vscode.WebviewView | undefined;
  private tab: vscode.WebviewPanel | undefined;
  private badgeTimer: NodeJS.Timeout | undefined;
  private liveness: string | undefined;
  private livenessTimer: NodeJS.Timeout | undefined;

  constructor(
    private readonly extensionUri: vscode.Uri,
    private readonly memento: vscode.Memento,
    private readonly services: Services,
  ) {
    const { projects, terminals } = services;
    const sendSetting = (): void => {
      for (const connection of this.connections.values()) connection.sendSetting();
      this.refresh();
    };
    this.registrations = vscode.Disposable.from(
      vscode.window.registerWebviewViewProvider(
        VIEW,
        { resolveWebviewView: (view) => this.adoptView(view) },
        { webviewOptions: KEPT_WHEN_HIDDEN },
      ),
      vscode.window.registerWebviewPanelSerializer(TAB, {
        deserializeWebviewPanel: (tab) => {
          this.adoptTab(tab);
          return Promise.resolve();
        },
      }),
      projects.onDidChange(({ sessions, everything }) => {
        this.readers.forget(everything ? undefined : sessions);
        this.refresh();
      }),
      projects.onDidSelect(sendSetting),
      projects.onDidReopen(sendSetting),
      vscode.workspace.onDidGrantWorkspaceTrust(sendSetting),
      terminals.onDidChange(() => this.refresh()),
    );
  }

  /** In whichever dashboard is in sight, or else in the tab. */
  reveal({ view, record }: RevealTarget): void {
    const surface = this.view?.visible && !this.tab?.visible ? this.view : this.openTab();
    if (surface === this.view) this.view.show();
    const target = { view: view ?? (record && VIEW_OF_DOCUMENT[record.kind]), record: record?.id };
    this.connections.get(surface)?.reveal(target);
  }

  dispose(): void {
    clearTimeout(this.badgeTimer);
    clearTimeout(this.livenessTimer);
    vscode.Disposable.from(this.registrations, ...this.connections.values()).dispose();
  }

  openTab(): vscode.WebviewPanel {
    if (this.tab) {
      this.tab.reveal();
      return this.tab;
    }
    const tab = vscode.window.createWebviewPanel(TAB, 'Carryover', vscode.ViewColumn.Active, KEPT_WHEN_HIDDEN);
    this.adoptTab(tab);
    return tab;
  }

  private adoptTab(tab: vscode.WebviewPanel): void {
    this.tab = tab;
    tab.iconPath = vscode.Uri.joinPath(this.extensionUri, 'media', 'icon.png');
    this.connect(tab, 'tab', tab.onDidChangeViewState);
  }

  private adoptView(view: vscode.WebviewView): void {
    this.view = view;
    this.connect(view, 'sidebar', view.onDidChangeVisibility);
  }

  private connect(
    host: vscode.WebviewView | vscode.WebviewPanel,
    surface: Surface,
    onDidShowOrHide: vscode.Event<unknown>,
  ): void {
    const drafts = new Drafts(this.memento, surface);
    const connection = new Connection(host.webview, this.services, this.readers, drafts, () => this.afterServing());
    this.connections.set(host, connection);
    onDidShowOrHide(() => {
      void connection.feed.setPaused(!host.visible);
      // Agents were not followed while it was hidden.
      if (host.visible) this.refresh();
    });
    host.onDidDispose(() => {
      connection.dispose();
      this.connections.delete(host);
      if (this.tab === host) this.tab = undefined;
      if (this.view === host) this.view = undefined;
      if (this.connections.size === 0) this.readers.forget();
    });
    loadPage(host.webview, this.extensionUri, surface);
    // The tickets are parsed while the page loads.
    setTimeout(() => this.withSession(tickets));
  }

  private refresh(): void {
    if (this.connections.size === 0) return;
    void Promise.all([...this.connections.values()].map(({ feed }) => feed.refresh())).then(() => this.afterServing());
  }

  private afterServing(): void {
    this.badgeTimer ??= setTimeout(() => {
      this.badgeTimer = undefined;
      this.showBadge();
      this.followAgents();
    }, BADGE_DELAY_MS);
  }

  /** It counts what the board lists under Needs you. */
  private showBadge(): void {
    if (!this.view) return;
    const items = this.withSession(inboxCount) ?? 0;
    const conversations = this.withSession(({ session }) => describeConversations(session.workspace)) ?? [];
    const agents = conversations.filter(({ isListed }) => isListed);
    const records = this.withSession(({ session }) => session.tickets().records) ?? [];
    const blocked = records.filter(({ status }) => status === 'blocked').length;
    const tooltip = [
      ...agents.map(({ agentName }) => vscode.l10n.t('{0} is waiting for you', agentName)),
      ...(blocked > 0 ? [vscode.l10n.t('{0} blocked', blocked)] : []),
      ...(items > 0 ? [vscode.l10n.t('{0} in the inbox', items)] : []),
    ];
    // The editor hides a badge of 0, and keeps the old one when it is given none.
    this.view.badge = { value: agents.length + blocked + items, tooltip: tooltip.join(', ') };
  }

  /** Only while a dashboard is in sight. */
  private followAgents(): void {
    clearTimeout(this.livenessTimer);
    if (![...this.connections.keys()].some(({ visible }) => visible)) return;
    const liveness = this.withSession(({ session }) => livenessOf(session));
    if (liveness !== this.liveness) this.refresh();
    this.liveness = liveness;
    if (liveness !== undefined) this.livenessTimer = setTimeout(() => this.followAgents(), LIVENESS_MS);
  }

  private withSession<T>(read: (context: SessionContext) => T): T | undefined {
    try {
      const session = this.services.projects.selection()?.session;
      return session && read({ session: this.readers.of(session), readers: this.readers });
    } catch (error) {
      this.services.log.error(messageOf(error));
      return undefined;
    }
  }
}
