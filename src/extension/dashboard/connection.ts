import * as vscode from 'vscode';
import { messageOf } from '../../core/refusal';
import {
  samePlace,
  type Kept,
  type Place,
  type Request,
  type Setting,
  type Subscription,
  type Target,
  type ToHost,
  type ToWebview,
} from '../../protocol/messages';
import { readMessage } from '../../protocol/toHost';
import { recordLook, recordSeen } from '../../session/status/looks';
import { ifPossible } from '../../store/files/disk';
import { editorLanguage } from '../projects/project';
import type { Services } from '../services';
import { formMessageOf } from '../ui/errors';
import type { Drafts } from './drafts';
import { Feed } from './feed';
import type { Readers } from './readers';
import { answer } from './requests';
import { findSlice, SLICES } from './slices';

/** The host's side of one webview, in the sidebar or in a tab. */
export class Connection implements vscode.Disposable {
  readonly feed = new Feed({
    order: Object.keys(SLICES),
    make: (slice, argument) => this.makeSlice(slice, argument),
    post: (message) => this.post(message),
  });
  private readonly listener: vscode.Disposable;
  private ready = false;
  private served = false;
  private place: Place | undefined;
  private target: Target | undefined;

  constructor(
    private readonly webview: vscode.Webview,
    private readonly services: Services,
    private readonly readers: Readers,
    private readonly drafts: Drafts,
    /** Called when the page has its first slices. */
    private readonly onServed: () => void,
  ) {
    this.listener = webview.onDidReceiveMessage((message) => {
      try {
        this.receive(readMessage(message));
      } catch (error) {
        services.log.error(messageOf(error));
      }
    });
  }

  /** After the selection, the open folders or the trust changed. */
  sendSetting(): void {
    const { projects } = this.services;
    const selection = projects.selection();
    const setting: Setting = {
      place: selection && { project: selection.project.id, session: selection.session?.id },
      projects: projects.all().map(({ id, name }) => ({ id, name })),
      readOnly: !vscode.workspace.isTrusted,
    };
    this.post({ type: 'setting', setting });
    if (!samePlace(this.place, setting.place)) void this.feed.resend();
    this.place = setting.place;
  }

  /** Kept for a page that is still loading. */
  reveal(target: Target): void {
    this.target = this.ready ? undefined : target;
    this.post({ type: 'reveal', target });
  }

  dispose(): void {
    this.ready = false;
    this.listener.dispose();
    void this.feed.subscribe([]);
  }

  private receive(message: ToHost): void {
    if (message.type === 'subscribe') void this.serve(message.subscriptions);
    else if (message.type === 'request') void this.reply(message);
    else if (message.type === 'draft') this.drafts.set(message.key, message.value);
    else {
      // Also when the page was loaded again, as it is when its tab moves to another window.
      this.ready = true;
      void this.feed.subscribe([]);
      this.post({ type: 'drafts', drafts: this.drafts.all() });
      this.sendSetting();
      if (this.target) this.reveal(this.target);
    }
  }

  private async serve(subscriptions: readonly Subscription[]): Promise<void> {
    await this.feed.subscribe(subscriptions);
    if (!this.served) this.onServed();
    this.served = true;
  }

  private async reply({ id, place, request }: Extract<ToHost, { type: 'request' }>): Promise<void> {
    let kept: Kept | undefined;
    try {
      const result = await answer(this.services, place, request, (number) => (kept = number));
      this.noteLook(place, request, result);
      if (['action', 'undo', 'look'].includes(request.kind)) await this.feed.refresh();
      this.post({ type: 'reply', id, result, kept });
    } catch (error) {
      // The page is to show the other version before the watcher has reported it.
      if (request.kind === 'action') {
        this.readers.forget([place?.session ?? '']);
        await this.feed.refresh();
      }
      this.post({ type: 'reply', id, error: formMessageOf(error), kept });
    }
  }

  /** Keeps the news to what the person has neither seen nor done themselves. */
  private noteLook(place: Place | undefined, request: Request, result: unknown): void {
    const { project, session } = this.services.projects.selection() ?? {};
    const shown = project && session && { project: project.id, session: session.id };
    if (!session || !samePlace(shown, place) || !vscode.workspace.isTrusted) return;
    const { id } = (result ?? {}) as { id?: unknown };
    ifPossible(() => {
      if (request.kind === 'look') recordLook(this.readers.of(session), request.hasReadAll);
      if (request.kind === 'action' && typeof id === 'string') recordSeen(this.readers.of(session), id);
    });
  }

  private makeSlice(name: string, argument: string): unknown {
    const { projects, actions, terminals } = this.services;
    const { project, session } = projects.selection() ?? {};
    if (!project || !session) return undefined;
    return findSlice(name)(
      {
        session: this.readers.of(session),
        readers: this.readers,
        language: editorLanguage(),
        read: (action, input) => actions.run(action, input, { project, session: session.id }),
        hasTerminal: (conversation) => terminals.has(conversation),
      },
      argument,
    );
  }

  private post(message: ToWebview): void {
    if (this.ready) void this.webview.postMessage(message);
  }
}
