import { useMemo } from 'preact/hooks';
import type { Briefing } from '../../../src/core/briefing/briefing';
import { remembered } from '../../host/memory';
import { goTo } from '../../host/navigation';
import { showDone, showFailure } from '../../host/notices';
import { ask } from '../../host/requests';
import { sessionId } from '../../host/setting';
import { useSlice } from '../../host/slices';
import { formatNumber } from '../../language/translate';
import { conversationName } from '../../records/ConversationTag';
import { Icon, IconButton } from '../../ui/Icon';
import { openMenu } from '../../ui/Menu';
import { Scrolled, Toolbar } from '../../ui/Page';
import { Spinner } from '../../ui/toolkit';
import { VirtualList } from '../../ui/VirtualList';
import type { View } from '../view';
import './briefing.css';
import { PinButton, usePinnable, type Pinnable } from './pinning';
import { Said, SaidFigures } from './Said';
import { named, t } from './strings';

export const BRIEFING: View = { name: 'briefing', title: () => t('briefing'), icon: 'eye', Content: BriefingView };

function BriefingView() {
  // Each conversation has its own ticket in progress. Until one is chosen, it is the one seen last.
  const chosen = remembered('briefing reader', '');
  const readers = useSlice('conversations')?.filter(({ session }) => session === sessionId.value) ?? [];
  const reader = readers.find(({ key }) => key === chosen.value) ?? readers[0];
  const briefing = useSlice('briefing', reader?.id);
  const pinnable = usePinnable(briefing);
  if (!briefing) return <Spinner />;

  const { said } = briefing;
  const text = said?.text ? `${briefing.text}\n\n${said.text}` : briefing.text;
  const copy = (): void => void ask({ kind: 'copy', text }).then(() => showDone(t('copied')), showFailure);
  const choices = readers.slice(0, 12).map((each) => ({
    label: conversationName(each),
    icon: each === reader ? 'check' : undefined,
    hint: each.ticket,
    run: () => (chosen.value = each.key),
  }));

  return (
    <div class="page wide">
      <Toolbar title={t('briefing')}>
        <IconButton icon="copy" label={t('copy')} onClick={copy} />
      </Toolbar>
      <Scrolled name="briefing">
        <div class="briefing">
          <div class="briefing-facts">
            {reader && (
              <button type="button" class="picker" aria-haspopup="menu" onClick={(event) => openMenu(event, [choices])}>
                <span class="truncate">{t('reader', conversationName(reader))}</span>
                <Icon name="chevron-down" />
              </button>
            )}
            <Budget briefing={briefing} />
            <LeftOut briefing={briefing} pinnable={pinnable} />
          </div>
          <Text text={briefing.text} pinnable={pinnable} />
          {said?.text && (
            <>
              <SaidFigures said={said} />
              <Said said={said} />
            </>
          )}
        </div>
      </Scrolled>
    </div>
  );
}

function Budget({ briefing: { bytes, maxBytes, parts } }: { readonly briefing: Briefing }) {
  const frame = bytes - parts.reduce((sum, part) => sum + part.bytes, 0);
  const shares = [{ name: 'frame', bytes: frame }, ...parts, { name: 'free', bytes: maxBytes - bytes }];
  return (
    <section>
      <h3>{t('bytes', bytes, maxBytes)}</h3>
      <div class="budget" aria-hidden="true">
        {shares.map((share) => (
          <span key={share.name} class={`part ${share.name}`} style={{ flexGrow: share.bytes }} />
        ))}
      </div>
      <ul class="plain figures">
        {shares.map((share) => (
          <li key={share.name}>
            <span class={`part swatch ${share.name}`} />
            <span class="grow truncate">{named(share.name)}</span>
            <span class="muted">{formatNumber(share.bytes)}</span>
          </li>
        ))}
      </ul>
    </section>
  );
}

function LeftOut({ briefing, pinnable }: { readonly briefing: Briefing; readonly pinnable: readonly Pinnable[] }) {
  const kinds = briefing.kinds.filter(({ leftOut }) => leftOut > 0);
  const rows = useMemo(
    () => pinnable.flatMap((record) => (record.briefed ? [] : { key: `${record.type.view} ${record.key}`, record })),
    [pinnable],
  );
  if (kinds.length === 0)
    return (
      <p class="muted">
        <Icon name="check" class="good" /> {t('nothingLeftOut')}
      </p>
    );
  return (
    <section>
      <h3>{t('leftOut')}</h3>
      <ul class="plain figures">
        {kinds.map(({ name, leftOut }) => (
          <li key={name}>
            <span class="grow truncate">{named(name)}</span>
            <span class="muted">{formatNumber(leftOut)}</span>
          </li>
        ))}
      </ul>
      {rows.length > 0 && (
        <div class="left-out">
          <p class="muted small">{t('pinHint')}</p>
          <VirtualList view="briefing" name="left out" label={t('leftOut')} rows={rows} estimate={24}>
            {({ record }) => (
              <div class="pinnable">
                <button
                  type="button"
                  class="row-link"
                  onClick={() => goTo({ view: record.type.view, record: record.key })}
                >
                  <span class="id">{record.id}</span>
                  <span class="truncate">{record.title}</span>
                </button>
                <PinButton record={record} />
              </div>
            )}
          </VirtualList>
        </div>
      )}
    </section>
  );
}

/** Line for line as it is delivered. The margin has the colour of each line's part. */
function Text({ text, pinnable }: { readonly text: string; readonly pinnable: readonly Pinnable[] }) {
  const briefed = pinnable.filter((record) => record.briefed);
  const lines = text.split('\n');
  let part = 'frame';
  return (
    <div class="briefing-text" role="region" aria-label={t('text')}>
      {lines.map((line, index) => {
        if (line.startsWith('## ')) part = line.slice(3).toLowerCase();
        else if (index === lines.length - 1 || line.startsWith('Left out: ')) part = 'frame';
        const record = briefed.find(({ id, title }) => line.startsWith(`- ${id} ${title.slice(0, 8)}`));
        return (
          <div key={record?.key ?? index} class={`line ${part}`}>
            <span class={line.startsWith('## ') ? 'grow strong' : 'grow'}>{line}</span>
            {record && <PinButton record={record} />}
          </div>
        );
      })}
    </div>
  );
}
