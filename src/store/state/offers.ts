import { shortHash } from '../../core/text';
import type { Session } from '../sessions';
import { STATE } from './files';
import type * as shape from './shapes';

export type Offer = shape.Holding<typeof shape.offer>;

/** False if the same was offered before. */
export function addOffer(session: Session, content: shape.Holding<typeof shape.offerContent>): boolean {
  const id = `${content.kind}-${shortHash(content.kind === 'plan' ? content.text : content.command)}`;
  const file = STATE.offers(session).at(id);
  if (file.exists()) return false;
  file.write({ ...content, id, at: Date.now() });
  return true;
}

/** Those that wait, oldest first. */
export const listOffers = (session: Session): Offer[] =>
  STATE.offers(session)
    .read()
    .filter(({ settled }) => !settled)
    .sort((a, b) => a.at - b.at);

export function settleOffer(session: Session, offer: Offer): void {
  STATE.offers(session)
    .at(offer.id)
    .write({ ...offer, settled: true });
}
