import { formatMinute } from '../../core/time';
import type { Answer, InboxKind, Waiting, Words } from './kind';
import { openOffers, type OpenOffer } from './openOffers';

const DECLINE = { en: 'Decline', ko: '거절' };

function itemOf({ id, title, at }: OpenOffer, ...accepts: Answer[]): Waiting {
  const answers: Answer[] = [...accepts, { label: DECLINE, action: 'offer decline', input: { id } }];
  return { id, derived: true, title, date: formatMinute(new Date(at)), answers };
}

const accept = (label: Words, input: { id: string; keepScope?: boolean }): Answer => ({
  label,
  action: 'offer accept',
  input,
});

export const APPROVED_PLANS: InboxKind = {
  name: 'approved plan',
  label: { en: 'You approved this plan in the agent', ko: '에이전트에서 승인한 계획입니다' },
  icon: 'tasklist',
  followsState: true,
  find: (session) =>
    openOffers(session).flatMap((offer) => {
      if (!offer.plan) return [];
      const { id } = offer;
      const { scope, tickets } = offer.plan;
      const whole = accept({ en: 'Take the Plan', ko: '계획 가져오기' }, { id });
      const unscoped = accept({ en: 'Without Its Scope', ko: '범위는 빼고' }, { id, keepScope: true });
      const lists = [
        { label: { en: 'Scope', ko: '범위' }, items: scope, code: true },
        { label: { en: 'Tickets', ko: '티켓' }, items: tickets },
      ];
      return {
        ...itemOf(offer, whole, ...(scope.length > 0 ? [unscoped] : [])),
        lists: lists.filter(({ items }) => items.length > 0),
      };
    }),
};

export const REPEATED_FAILURES: InboxKind = {
  name: 'repeated failure',
  label: { en: 'This command failed twice in the same way', ko: '같은 이유로 두 번 실패한 명령입니다' },
  icon: 'flame',
  followsState: true,
  find: (session) =>
    openOffers(session).flatMap((offer) => {
      if (offer.kind !== 'failure') return [];
      const record = accept({ en: 'Record as Failed Attempt', ko: '실패한 시도로 기록' }, { id: offer.id });
      return { ...itemOf(offer, record), title: offer.command, detail: offer.cause };
    }),
};
