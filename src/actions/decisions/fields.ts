import * as v from 'valibot';
import type { DecisionFields } from '../../core/documents/decisions/fields';
import type { Decision } from '../../session/reader/decisions';
import { list, prose, toggle } from '../inputs';
import { LIMIT_INPUTS } from '../limits';

/** A repeatable flag is named in the singular. */
const FIELD_OF_FLAG = { path: 'paths', link: 'links', ticket: 'tickets' } as const;

type Flags = typeof FIELD_OF_FLAG;
/** `add` and `edit` each take these in a way of their own, or not at all. */
type Apart = 'date' | 'by' | 'supersedes' | 'from' | 'quote';
type Flag = Exclude<keyof DecisionFields, Apart | Flags[keyof Flags]> | keyof Flags;

export const FIELDS = {
  why: prose('The rationale, and its trade-offs.'),
  path: list('GLOB', 'Files that it governs.'),
  avoid: list('TEXT', 'Literal text that would reverse it.'),
  ...LIMIT_INPUTS,
  context: prose('What made a choice necessary.'),
  alternatives: prose('What else was considered.'),
  decision: prose('The choice in full, where the title is not enough.'),
  impact: prose('What follows from it.'),
  link: list('URL', 'A related pull request, issue or document.'),
  ticket: list('ID', 'A ticket that it belongs to.'),
  pinned: toggle('Keep it ahead of the others in the briefing.'),
} satisfies Record<Flag, v.GenericSchema>;

/** What a decision says, without its history: what a changed copy of it starts from. */
export function contentOfDecision(decision: Decision): DecisionFields {
  const keys = Object.keys(FIELDS).flatMap((flag) =>
    flag === 'pinned' ? [] : [(FIELD_OF_FLAG as Record<string, string>)[flag] ?? flag],
  );
  return Object.fromEntries(keys.map((key) => [key, decision[key as keyof DecisionFields]]));
}

/** In the order in which `decision show` prints them. */
export const FIELD_LABELS: Readonly<Record<keyof DecisionFields, string>> = {
  supersedes: 'Supersedes',
  by: 'By',
  quote: 'Quote',
  date: 'Date',
  context: 'Context',
  alternatives: 'Alternatives',
  decision: 'Decision',
  why: 'Why',
  impact: 'Impact',
  paths: 'Paths',
  avoid: 'Avoid',
  forbid: 'Forbid',
  guard: 'Guard',
  tickets: 'Tickets',
  links: 'Links',
  pinned: 'Pinned',
  from: 'Copied from',
};
