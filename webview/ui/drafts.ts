import { drafted, type Remembered } from '../host/memory';
import { focusInput, releaseInput } from './TextInput';

export interface Draft {
  /** What was stored when the person began. If that changes, both versions are offered. */
  readonly base: string;
  readonly text: string;
  /** Its editor was closed with Escape. The text waits until the person goes on with it or discards it. */
  readonly aside?: boolean;
}

/** One field of one record. The same field may be drawn in two places, each with its own `field` name. */
export interface DraftName {
  readonly view: string;
  readonly record: string;
  readonly field: string;
}

export type NamedDraft = Draft & DraftName;

/** Kept outside the components, which come and go as the agent writes and the list scrolls. */
const drafts = (): Remembered<readonly NamedDraft[]> => drafted<readonly NamedDraft[]>('drafts', []);

export const inputName = ({ view, record, field }: DraftName): string => `${view}/${record}/${field}`;

export const draftsIn = (view: string): NamedDraft[] => drafts().value.filter((draft) => draft.view === view);

export const draftOf = (name: DraftName): Draft | undefined =>
  drafts().value.find((draft) => inputName(draft) === inputName(name));

export function openDraftOf(name: DraftName): Draft | undefined {
  const draft = draftOf(name);
  return draft?.aside ? undefined : draft;
}

export function setDraft(name: DraftName, draft: Draft | undefined): void {
  const { view, record, field } = name;
  const others = drafts().value.filter((other) => inputName(other) !== inputName(name));
  drafts().value = draft ? [...others, { ...draft, view, record, field }] : others;
  if (!draft || draft.aside) releaseInput(inputName(name));
}

export function beginDraft(name: DraftName, base: string, select: 'all' | 'end'): void {
  // An editor in which nothing was typed closes when another opens.
  drafts().value = drafts().value.filter(({ base: was, text }) => text !== was);
  const earlier = draftOf(name);
  setDraft(name, { base, text: base, ...earlier, aside: false });
  focusInput(inputName(name), earlier ? 'end' : select);
}
