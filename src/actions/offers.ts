import * as v from 'valibot';
import type { PlanOffer } from '../core/capture/approvedPlan';
import { FAILURES } from '../core/documents/failures';
import { Refusal } from '../core/refusal';
import { oneLine, shorten } from '../core/text';
import { formatMinute } from '../core/time';
import { openOffers, type OpenOffer } from '../session/inbox/openOffers';
import type { SessionReader } from '../session/reader';
import { editPlan } from '../session/records/plan';
import { addTo } from '../store/documents/edit';
import { listOffers, settleOffer } from '../store/state/offers';
import { defineAction } from './action';
import type { Context } from './context';
import { recordId, toggle } from './inputs';
import { bullets, label, lines } from './present';
import { addTicket } from './tickets/write';

const id = recordId('offer');

function findOffer(session: SessionReader, id: string): OpenOffer {
  const offer = openOffers(session).find((candidate) => candidate.id === id);
  if (offer) return offer;
  throw new Refusal('not-found', `No offer ${id} is waiting.`, 'Run "carryover offer list" to see them all.');
}

function settle(session: SessionReader, id: string): void {
  for (const offer of listOffers(session)) if (offer.id === id) settleOffer(session, offer);
}

/** It adds to the plan: a goal that is there stays. */
async function takePlan(context: Context, { goal, scope, tickets }: PlanOffer, withScope: boolean): Promise<string[]> {
  const session = context.session();
  await editPlan(session, (plan) => ({
    goal: plan.goal || !goal ? undefined : goal,
    allow: withScope && scope.length > 0 ? [...new Set([...plan.scope.paths, ...scope])] : undefined,
  }));
  const present = new Set(session.tickets().records.map(({ title }) => title));
  const added: string[] = [];
  for (const step of new Set(tickets.map(oneLine))) {
    const title = shorten(step, 160);
    if (title && !present.has(title))
      added.push(label(await addTicket.run({ title, body: title === step ? undefined : step }, context)));
  }
  return added;
}

const list = defineAction({
  name: 'offer list',
  summary: 'List what the hooks caught: approved plans, and commands that failed twice.',
  effect: 'read',
  input: v.strictObject({}),
  examples: [''],
  run: (_, { session }) => ({ offers: openOffers(session()) }),
  present: ({ offers }) =>
    offers
      .map((offer) =>
        lines(
          label(offer),
          offer.kind === 'failure' && `Why: ${offer.cause}`,
          bullets('Scope', offer.plan?.scope),
          bullets('Tickets', offer.plan?.tickets),
        ),
      )
      .join('\n\n') || 'Nothing is offered.',
});

const accept = defineAction({
  name: 'offer accept',
  summary: 'Take a plan as goal, scope and tickets, or a command as a failed attempt.',
  effect: 'privileged',
  input: v.strictObject({ id, keepScope: toggle("Leave the plan's scope as it is.") }),
  positional: ['id'],
  examples: ['plan-5e1c09ab'],
  async run({ id, keepScope }, context) {
    const session = context.session();
    const offer = findOffer(session, id);
    const added = offer.plan ? await takePlan(context, offer.plan, !keepScope) : [];
    if (offer.kind === 'failure') {
      const seen = formatMinute(new Date(offer.at));
      const whole = { title: offer.title, why: offer.cause, commands: [offer.command], seen: [seen, seen] };
      added.push(label(await addTo(session, FAILURES, { whole })));
    }
    settle(session, id);
    return { id, added };
  },
  present: ({ added }) => added.join('\n') || 'Accepted.',
});

const decline = defineAction({
  name: 'offer decline',
  summary: 'Turn an offer down. It is not made again.',
  effect: 'privileged',
  input: v.strictObject({ id }),
  positional: ['id'],
  examples: ['failure-90d2c7e4'],
  run({ id }, { session }) {
    settle(session(), findOffer(session(), id).id);
    return { id };
  },
  present: ({ id }) => `${id}: declined`,
});

export const OFFER_ACTIONS = [list, accept, decline] as const;
