import type { FunctionComponent } from 'preact';
import { goTo } from '../host/navigation';
import { tell } from '../host/requests';
import { readOnly, sessionId } from '../host/setting';
import { useSlice } from '../host/slices';
import { ago } from '../language/time';
import { ConversationTag } from '../records/ConversationTag';
import { Meter } from '../ui/Page';
import { Tag } from '../ui/Tag';
import { narrow } from '../ui/width';
import { FreshConversation } from '../views/timeline/Step';
import { t } from './strings';

function Completion() {
  const counts = useSlice('ticketCounts');
  if (!counts?.total) return null;
  const label = t('doneOfTotal', counts.done, counts.total);
  return (
    <div class="completion">
      <Meter value={counts.done} max={counts.total} label={label} />
      <span aria-hidden="true">{label}</span>
    </div>
  );
}

function Agents() {
  const running = useSlice('conversations')?.filter((each) => each.running && each.session === sessionId.value);
  const silent = useSlice('silentAgents') ?? [];
  if (!running) return null;
  const isIdle = running.length + silent.length === 0;
  return (
    <>
      {running.map((conversation) => (
        <ConversationTag key={conversation.key} conversation={conversation} shows={narrow.value ? 'agent' : 'need'} />
      ))}
      {silent.map((name) => (
        <Tag key={name} icon="warning" tone="bad" title={t('silentHint')} onClick={() => goTo({ view: 'doctor' })}>
          <strong>{t('silent', name)}</strong>
        </Tag>
      ))}
      {isIdle && readOnly.value && <Tag icon="circle">{t('noAgent')}</Tag>}
      {isIdle && !readOnly.value && (
        <Tag
          icon="play"
          title={t('noAgent')}
          onClick={() => tell({ kind: 'command', name: 'carryover.startAgentSession' })}
        >
          {t('startAgent')}
        </Tag>
      )}
    </>
  );
}

function LastBriefing() {
  const times = useSlice('conversations')?.map(({ briefed }) =>
    briefed && briefed.session === sessionId.value ? briefed.at : 0,
  );
  if (!times || narrow.value) return null;
  const latest = Math.max(0, ...times);
  return (
    <Tag icon="eye" onClick={() => goTo({ view: 'briefing' })}>
      {latest > 0 ? t('briefed', ago(latest)) : t('neverBriefed')}
    </Tag>
  );
}

function Undelivered() {
  const count = useSlice('deliveries')?.filter(({ waiting }) => waiting > 0).length ?? 0;
  return count > 0 && !narrow.value ? (
    <Tag icon="mail" tone="warning" title={t('undeliveredHint')}>
      {t('undelivered', count)}
    </Tag>
  ) : null;
}

function Paused() {
  const resume = (): void => tell({ kind: 'command', name: 'carryover.resume' });
  return useSlice('paused') ? (
    <Tag icon="debug-pause" tone="warning" title={t('pausedHint')} onClick={resume}>
      {t('paused')}
    </Tag>
  ) : null;
}

function Archived() {
  return useSlice('plan')?.archived ? <Tag icon="archive">{t('archived')}</Tag> : null;
}

/** Each draws nothing while it has nothing to say. */
export const HEADER_FACTS: readonly FunctionComponent[] = [
  Completion,
  Agents,
  LastBriefing,
  Undelivered,
  FreshConversation,
  Paused,
  Archived,
];
