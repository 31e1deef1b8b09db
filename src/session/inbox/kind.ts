import type { DocumentKind } from '../../core/documents/dialect';
import type { Language } from '../../core/documents/words';
import type { SessionReader } from '../reader';

export type Words = Readonly<Record<Language, string>>;

/** The actions that settle an item. The dashboard's inbox slice holds these to the actions' own definitions. */
type Settlement =
  | {
      readonly action: `decision ${'confirm' | 'reject'}` | `memory ${'approve' | 'reject' | 'retire'}`;
      readonly input: { id: string };
    }
  | { readonly action: 'question keep' | 'offer decline'; readonly input: { id: string } }
  | { readonly action: 'offer accept'; readonly input: { id: string; keepScope?: boolean } }
  | { readonly action: 'restore'; readonly input: { from: number } }
  | { readonly action: 'adopt'; readonly input: { moved: true } }
  | { readonly action: 'evidence confirm'; readonly input: { ids: string[] } };

export type Answer = Settlement & { readonly label: Words };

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
  readonly find: (session: SessionReader) => Waiting[];
}
