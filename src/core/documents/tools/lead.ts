import { maskLiterals } from '../../markdown/inline';
import type { DialectReading, Entry } from '../dialect';
import { closerOf } from '../ids';
import type { Lead } from './tool';

/** `**Phase 1: Base** - the bottom` has the id `Phase 1`, and the title `Base`. */
function partsOf(whole: string, { pattern }: Lead) {
  const match = pattern.exec(whole);
  if (!match) return undefined;
  const [before] = match;
  const closer = closerOf(before);
  const close = closer ? maskLiterals(whole).indexOf(closer, before.length) : -1;
  const end = close < 0 ? whole.length : close;
  return { id: match.groups?.id, before, title: whole.slice(before.length, end), after: whole.slice(end) };
}

/** Takes the lead off each title when it is read, and keeps it when the title is changed. */
export function withLead<E extends Entry>(reading: DialectReading<E>, lead: Lead | undefined): DialectReading<E> {
  if (!lead) return reading;
  const { dialect } = reading;
  const asRead = new Map(reading.entries.map((entry) => [entry.line, entry]));
  const entries = reading.entries.map((entry) => {
    const parts = entry.id === undefined ? partsOf(entry.title, lead) : undefined;
    return parts ? { ...(parts.id && { id: parts.id }), ...entry, title: parts.title || entry.title } : entry;
  });
  return {
    ...reading,
    entries,
    dialect: {
      ...dialect,
      fit(page, draft) {
        const fitted = dialect.fit?.(page, draft) ?? draft;
        return lead.label && entries.every(({ id }) => id === undefined) ? { ...fitted, id: undefined } : fitted;
      },
      add(page, draft, language) {
        const { id, title } = draft;
        const led = id === undefined ? (lead.label ?? '') + title : `${id}: ${title}`;
        return dialect.add(page, partsOf(led, lead) ? { ...draft, id: undefined, title: led } : draft, language);
      },
      change(page, entry, patch, language) {
        const own = asRead.get(entry.line) ?? entry;
        const parts = own.id === undefined ? partsOf(own.title, lead) : undefined;
        if (!parts || patch.title === undefined) return dialect.change(page, own, patch, language);
        const before = parts.title ? parts.before : `${parts.before} `;
        return dialect.change(page, own, { ...patch, title: before + patch.title + parts.after }, language);
      },
    },
  };
}
