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
  readonly title: string;
  readonly detail?: string | undefined;
  readonly date?: string | undefined;
  /** Where the record with this id can be seen. */
  readonly document?: DocumentKind;
  /** The likeliest first. */
  readonly answers: readonly Answer[];
}

export interface InboxKind {
  readonly name: string;
  readonly label: Words;
  /** A codicon. */
  readonly icon: string;
  find(session: Session): Waiting[];
}
