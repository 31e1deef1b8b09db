import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { remembered } from '../../../host/memory';
import { goTo } from '../../../host/navigation';
import { readOnly, sessionId } from '../../../host/setting';
import { useSlice } from '../../../host/slices';
import { conversationName, showTerminal, type Conversation } from '../../../records/ConversationTag';
import { ignoreRepeats } from '../../../ui/clicks';
import { Icon } from '../../../ui/Icon';
import { TitleText } from '../../../ui/Markdown';
import { Badge } from '../../../ui/toolkit';
import { answer, idOf, setDismissed, type Item } from '../../inbox/items';
import { BindButtons } from '../../sessions/BindButtons';
import { openTicket } from '../cardCommands';
import { STATUS_ICONS, type Card } from '../columns';
import { moveTo } from '../moves';
import { t } from './strings';

/** So that the board stays in sight. Every waiting agent is shown, and at least one of each other kind. */
const SHOWN = 3;
const MORE_BLOCKED = 20;

export function NeedsYou({ blocked }: { readonly blocked: readonly Card[] }) {
  const agents = useSlice('conversations')?.filter(({ isListed }) => isListed) ?? [];
  const inbox = useSlice('inbox')?.filter(({ dismissed }) => !dismissed) ?? [];
  const folded = remembered('needs you folded', false);
  const [extra, setExtra] = useState(0);
  const total = agents.length + blocked.length + inbox.length;
  if (total === 0) return null;

  const items = inbox.slice(0, Math.max(SHOWN - agents.length - blocked.length, 1));
  const cards = blocked.slice(0, Math.max(SHOWN - agents.length - items.length, 1) + extra);
  return (
    <section class="needs" aria-label={t('needsYou')} onClickCapture={ignoreRepeats}>
      <h2>
        <button type="button" aria-expanded={!folded.value} onClick={() => (folded.value = !folded.value)}>
          <Icon name={folded.value ? 'chevron-right' : 'chevron-down'} />
          <Icon name="bell-dot" class="warning" />
          <span class="truncate grow">{t('needsYou')}</span>
          <Badge count={total} />
        </button>
      </h2>
      {!folded.value && (
        <ul class="plain">
          {agents.map((agent) => {
            const Row = agent.awaitsSession ? UnboundAgent : WaitingAgent;
            return <Row key={agent.key} agent={agent} />;
          })}
          {cards.map((card) => (
            <BlockedTicket key={card.key} card={card} />
          ))}
          {items.map((item) => (
            <InboxItem key={item.key} item={item} />
          ))}
          {total > agents.length + cards.length + items.length && (
            <li class="need-more">
              {blocked.length > cards.length && (
                <Action
                  label={t('moreBlocked', blocked.length - cards.length)}
                  run={() => setExtra(extra + MORE_BLOCKED)}
                />
              )}
              {inbox.length > items.length && (
                <Action label={t('moreInInbox', inbox.length - items.length)} run={() => goTo({ view: 'inbox' })} />
              )}
            </li>
          )}
        </ul>
      )}
    </section>
  );
}

const Action = ({ label, run }: { readonly label: string; readonly run: () => void }) => (
  <button type="button" class="link" onClick={run}>
    {label}
  </button>
);

interface NeedProps {
  readonly name: string;
  readonly icon: string;
  readonly id?: string | undefined;
  readonly title: string;
  /** Shown as it is, in place of the title. */
  readonly quote?: ComponentChildren;
  readonly open?: () => void;
  /** A reason is shown whole. Any other detail is cut to the line that it shares with the actions. */
  readonly detail: string;
  readonly isReason?: boolean;
  /** Its actions. */
  readonly children: ComponentChildren;
}

function Need({ name, icon, id, title, quote, open, detail, isReason, children }: NeedProps) {
  const heading = (
    <>
      {id && <span class="id">{id} </span>}
      <TitleText text={title} />
    </>
  );
  return (
    <li class="need" data-need={name}>
      <Icon name={icon} class="muted" />
      {open ? (
        <button type="button" class="need-title" title={title} onClick={open}>
          <span class="clamp">{heading}</span>
        </button>
      ) : (
        <p class="need-title">{quote ?? heading}</p>
      )}
      <p class={isReason ? 'need-detail' : 'need-detail one-line'}>
        <span class={isReason ? 'muted' : 'muted truncate'} title={isReason ? undefined : detail}>
          {detail}
        </span>{' '}
        <span class="need-actions">{children}</span>
      </p>
    </li>
  );
}

const inSession = (text: string, session: string | undefined): string =>
  session === undefined || session === sessionId.value ? text : `${session} · ${text}`;

function WaitingAgent({ agent }: { readonly agent: Conversation }) {
  const { waiting, asks } = agent;
  const isApproval = waiting === 'approval';
  const title = t(isApproval ? 'needs approval' : 'needs answer');
  const call = (
    <>
      {t('approve')}
      <br />
      <code>{asks}</code>
    </>
  );
  return (
    <Need
      name={agent.key}
      icon={isApproval ? 'shield' : 'comment-discussion'}
      title={title}
      quote={asks === undefined ? undefined : isApproval ? call : <TitleText text={asks} />}
      detail={inSession(conversationName(agent), agent.session)}
    >
      {agent.hasTerminal && <Action label={t('goToTerminal')} run={() => showTerminal(agent)} />}
    </Need>
  );
}

const UnboundAgent = ({ agent }: { readonly agent: Conversation }) => (
  <Need name={agent.key} icon="question" title="" quote={conversationName(agent)} detail={t('whichSession')} isReason>
    <BindButtons conversation={agent} />
  </Need>
);

function BlockedTicket({ card }: { readonly card: Card }) {
  const { key, id, derived, title, reason } = card;
  return (
    <Need
      name={key}
      icon={STATUS_ICONS.blocked}
      id={derived ? undefined : id}
      title={title}
      open={() => openTicket(card)}
      detail={reason ?? t('noReason')}
      isReason
    >
      {!readOnly.value && <Action label={t('unblock')} run={() => moveTo(key, 'todo')} />}
    </Need>
  );
}

function InboxItem({ item }: { readonly item: Item }) {
  const { key, icon, title, label, session, answers, lists } = item;
  const open = (): void => goTo({ view: 'inbox', record: key });
  // What comes with lists is not to be accepted unseen.
  const actions =
    lists.length > 0 || answers.length > 2
      ? [{ label: t('review'), run: open }]
      : [
          ...answers.map((each) => ({ label: each.label, run: () => answer(item, each) })),
          { label: t('dismiss'), run: () => setDismissed([item], true) },
        ].slice(0, 2);
  return (
    <Need {...{ icon, title }} name={key} id={idOf(item)} open={open} detail={inSession(label, session)}>
      {!readOnly.value && actions.map((action) => <Action key={action.label} {...action} />)}
    </Need>
  );
}
