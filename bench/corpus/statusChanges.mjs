import { core } from './core.mjs';

/** The lines outside a ticket, less the blank ones, of which a move takes one along. */
const linesAround = ({ page }, { line, lastLine }) =>
  page.lines
    .filter(({ index, kind }) => kind !== 'blank' && (index < line - 1 || index >= lastLine))
    .map(({ text }) => text)
    .join('\n');

/** Gives every ticket in turn each other status. */
export function statusFaults(document) {
  const changes = [
    { status: 'done' },
    { status: 'todo' },
    { status: 'doing' },
    { status: 'blocked', reason: 'no key yet' },
  ];
  const attempts = document.records.flatMap((ticket) =>
    changes.filter(({ status }) => status !== ticket.status).map((patch) => ({ ticket, patch })),
  );
  const faults = attempts.flatMap(({ ticket, patch }) => {
    const fault = (what) => [`${ticket.id} to ${patch.status}: ${what}`];
    try {
      const after = core.readDocument(
        document.type,
        core.changeRecord(document, ticket, patch, 'en').document.page.text,
      );
      const changed = after.records.find(({ id }) => id === ticket.id);
      if (changed?.status !== patch.status || changed.title !== ticket.title) return fault('does not read back');
      return linesAround(after, changed) === linesAround(document, ticket) ? [] : fault('touches other lines');
    } catch (error) {
      return fault(error.message);
    }
  });
  return { tried: attempts.length, faults };
}
