import { readApprovedPlan, type PlanOffer } from '../../core/capture/approvedPlan';
import { shorten } from '../../core/text';
import { listOffers, type Offer } from '../../store/state/offers';
import type { SessionReader } from '../reader';

export type OpenOffer = Offer & { readonly title: string; readonly plan?: PlanOffer };

/** With what each would add. A command that has since been recorded as a failed attempt is no longer offered. */
export function openOffers(session: SessionReader): OpenOffer[] {
  const offers = listOffers(session);
  const failures = offers.length > 0 ? session.failures().records : [];
  return offers.flatMap((offer): OpenOffer[] => {
    if (offer.kind === 'failure') {
      const isRecorded = failures.some(({ commands }) => commands?.includes(offer.command));
      return isRecorded ? [] : [{ ...offer, title: `Run ${shorten(offer.command, 120)}` }];
    }
    const plan = readApprovedPlan(offer.text);
    return [{ ...offer, plan, title: plan.goal || (plan.tickets[0] ?? '') }];
  });
}
