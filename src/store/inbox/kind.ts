import type { DocumentKind } from '../../core/documents/dialect';
import type { Language } from '../../core/documents/words';
import type { Session } from '../sessions';

export type Words = Readonly<Record<Language, string>>;

/** One way to settle an item: an action and its input. */
export interface Answer {
  readonly label: Words;
  readonly action: string;
  readonly input: Readonly<Record<string, unknown>>;
}

/** Something that awaits the person. It leaves the inbox when its kind no longer finds it. */
export interface Waiting {
  /** Unique in the session, across kinds. A record's id will do. */
  readonly id: string;
  /** Its id is only a handle, and is not shown. */
  readonly derived?: true;
  /** The id of the record that it concerns, if that is not its own. */
  readonly record?: string | undefined;
  /** In place of its kind's. */
  readonly label?: Words;
  readonly title: string;
  readonly detail?: string | undefined;
  /** What an answer would add. */
  readonly lists?: readonly { readonly label: Words; readonly items: readonly string[]; readonly code?: boolean }[];
  readonly date?: string | undefined;
  /** Where its record can be seen. */
  readonly document?: DocumentKind | 'memory' | 'questions';
  /** The likeliest first. */
  readonly answers: readonly Answer[];
}

export interface InboxKind {
  readonly name: string;
  readonly label: Words;
  /** A codicon. */
  readonly icon: string;
  /** It can change while the session's documents do not, so the dashboard asks at every update: keep `find` cheap. */
  readonly followsState?: true;
  /** It is the same for every session, and may come from any: it is listed once, and not to a conversation. */
  readonly projectWide?: true;
  readonly find: (session: Session) => Waiting[];
}
