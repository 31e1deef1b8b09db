import { setImmediate as nextTurn } from 'node:timers/promises';
import { messageOf } from '../../core/refusal';
import type { Subscription, ToWebview } from '../../protocol/messages';
import { diff } from '../../protocol/patch';

interface Fed extends Subscription {
  stale: boolean;
  failed?: boolean;
  /** What the webview holds. */
  sent?: unknown;
}

export interface FeedSource {
  /** Slices are made in this order, so that a slow one cannot keep the board waiting. */
  readonly order: readonly string[];
  make(slice: string, argument: string): unknown;
  post(message: ToWebview): void;
}

/** Keeps one webview's slices up to date, and sends only what differs from what it holds. */
export class Feed {
  private fed = new Map<number, Fed>();
  private running: Promise<void> | undefined;
  private paused = false;

  constructor(private readonly source: FeedSource) {}

  subscribe(subscriptions: readonly Subscription[]): Promise<void> {
    const rank = ({ slice }: Subscription): number => this.source.order.indexOf(slice);
    this.fed = new Map(
      subscriptions
        .toSorted((a, b) => rank(a) - rank(b))
        .map((subscription) => [subscription.id, this.fed.get(subscription.id) ?? { ...subscription, stale: true }]),
    );
    return this.run();
  }

  /** Resolves when every slice has been sent. */
  refresh(): Promise<void> {
    for (const entry of this.fed.values()) entry.stale = true;
    return this.run();
  }

  /** For a webview that has dropped what it held. */
  resend(): Promise<void> {
    for (const { id, slice, argument } of this.fed.values()) this.fed.set(id, { id, slice, argument, stale: true });
    return this.run();
  }

  /** A hidden view costs nothing, and catches up when it is shown. */
  setPaused(paused: boolean): Promise<void> {
    this.paused = paused;
    return this.run();
  }

  private run(): Promise<void> {
    return (this.running ??= this.drain());
  }

  private async drain(): Promise<void> {
    for (;;) {
      // Lets the last message leave, and a newer change come in.
      await nextTurn();
      const entry = this.paused ? undefined : [...this.fed.values()].find(({ stale }) => stale);
      if (!entry) break;
      entry.stale = false;
      await this.send(entry);
    }
    this.running = undefined;
  }

  private async send(entry: Fed): Promise<void> {
    const subscription = entry.id;
    const isWanted = (): boolean => this.fed.get(subscription) === entry;
    try {
      const value: unknown = await this.source.make(entry.slice, entry.argument);
      const patch = entry.failed ? { value } : diff(entry.sent, value);
      Object.assign(entry, { sent: value, failed: false });
      if (patch && isWanted()) this.source.post({ type: 'slice', subscription, patch });
    } catch (error) {
      entry.failed = true;
      if (isWanted()) this.source.post({ type: 'fault', subscription, message: messageOf(error) });
    }
  }
}
