import type { TicketBody } from '../documents/tickets/detail';
import { textKind, type Kind } from './kind';
import { quote } from './quote';

/** A description's prose, without its headings and code. */
const gistOf = (description: string): string =>
  description
    .slice(0, 4000)
    .replace(/^ *(```|~~~)[^]*?(?:^ *\1.*|$(?![^]))|<!--[^]*?-->|^ *#{1,6} .*/gm, '')
    .trim();

/** What the title of the ticket in progress does not say. A criterion has the number that `ticket check` takes. */
export function ticketKind(
  id: string,
  { description, criteria, notes }: Pick<TicketBody, 'description' | 'criteria' | 'notes'>,
): Kind {
  const [gist, note] = [gistOf(description), notes.at(-1)];
  const open = criteria.flatMap(({ text, checked, subtask }, at) =>
    checked ? [] : `open ${subtask ? 'step' : 'criterion'} ${at + 1}: ${text}`,
  );
  const name = quote(id, 60);
  const heading = `On ${name}${open.length > 0 ? ` (when one is met: ticket check ${name} NUMBER)` : ''}:`;
  return textKind('lines of the ticket', 'state', heading, 24, [
    ...(gist ? [gist] : []),
    ...(note ? [`last note: ${note}`] : []),
    ...open,
  ]);
}
