import { useEffect, useRef, useState } from 'preact/hooks';
import type { SliceValue } from '../../../src/extension/dashboard/slices';
import { VIEW_OF_DOCUMENT } from '../../../src/protocol/views';
import { savedSignal } from '../../host/memory';
import { goTo, goToSession, wanted } from '../../host/navigation';
import { tell } from '../../host/requests';
import { useSlice } from '../../host/slices';
import { Icon, IconButton } from '../../ui/Icon';
import { handleKeys } from '../../ui/keys';
import { Empty } from '../../ui/Page';
import { t as common } from '../../ui/strings';
import { focusInput, TextInput } from '../../ui/TextInput';
import { Checkbox } from '../../ui/toolkit';
import { VirtualList } from '../../ui/VirtualList';
import type { View } from '../view';
import './search.css';
import { named, t } from './strings';

type Found = SliceValue<'searchSession'>;
type Hit = Found['hits'][number];

export const SEARCH: View = {
  name: 'search',
  title: () => t('search'),
  icon: 'search',
  Content: Search,
  open: openSearch,
};

const PAUSE_MS = 120;
const ICONS: Readonly<Record<string, string>> = {
  tickets: 'issues',
  decisions: 'law',
  failures: 'flame',
  logs: 'notebook',
  memory: 'mortar-board',
  questions: 'comment-discussion',
  plan: 'target',
  progress: 'history',
  references: 'book',
  evidence: 'beaker',
  steps: 'list-ordered',
  said: 'comment',
};

// Not per session: following a result into another session must not lose the search.
const query = savedSignal('search text', '');
const everywhere = savedSignal('search everywhere', false);

export function openSearch(): void {
  goTo({ view: 'search' });
  focusInput('search', 'all');
}

const show = ({ session, kind, id }: Hit): void => goToSession(session, { view: VIEW_OF_DOCUMENT[kind], record: id });

const focusHit = (hit: Hit | undefined): void => hit && void (wanted.value = { view: 'search', key: hit.key });

function Search() {
  const [asked, setAsked] = useState(query.value);
  useEffect(() => {
    const timer = setTimeout(() => setAsked(query.value), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [query.value]);
  const fresh = useSlice(everywhere.value ? 'searchProject' : 'searchSession', asked);
  // The last results stay until the next arrive, so that the list does not blink at every key.
  const shown = useRef<{ text: string; found: Found }>(undefined);
  if (fresh) shown.current = { text: asked.trim(), found: fresh };
  const { text = '', found: { hits = [], total = 0 } = {} } = shown.current ?? {};
  // Enter may come before the results do. It then waits for them.
  const [entered, setEntered] = useState<string>();
  useEffect(() => {
    if (entered === undefined || !fresh || asked !== entered) return;
    setEntered(undefined);
    if (fresh.hits[0] && query.value === entered) show(fresh.hits[0]);
  });
  const label = t(everywhere.value ? 'inProject' : 'inSession');

  return (
    <div class="page">
      <div class="search-bar" role="search">
        <TextInput
          name="search"
          label={label}
          placeholder={label}
          value={query.value}
          onInput={(typed) => (query.value = typed)}
          onSubmit={() => setEntered(query.value)}
          onCancel={() => (query.value = '')}
          keys={{ ArrowDown: () => focusHit(hits[0]) }}
        />
        <Checkbox checked={everywhere.value} onChange={(checked) => (everywhere.value = checked)}>
          {t('allSessions')}
        </Checkbox>
        <span class="muted" role="status">
          {text && (total > hits.length ? t('firstResults', hits.length, total) : t('results', total))}
        </span>
      </div>
      {!text && <Empty icon="search" title={t('promptTitle')} text={t('promptText')} />}
      {text && total === 0 && (
        <Empty icon="search-stop" title={t('noneTitle')} text={t(everywhere.value ? 'noneAnywhere' : 'noneHere')} />
      )}
      {hits.length > 0 && (
        <VirtualList key={text} view="search" name={text} label={t('search')} rows={hits} estimate={52}>
          {(hit, index) => (
            <div
              class="hit"
              onKeyDown={(event) =>
                handleKeys(event, {
                  ArrowDown: () => focusHit(hits[index + 1]),
                  ArrowUp: () => (index > 0 ? focusHit(hits[index - 1]) : focusInput('search')),
                })
              }
            >
              <Result hit={hit} text={text} />
            </div>
          )}
        </VirtualList>
      )}
    </div>
  );
}

function Result({ hit, text }: { readonly hit: Hit; readonly text: string }) {
  const { kind, id, title, status, excerpt, session, file, line } = hit;
  const hasOwnId = kind !== 'plan' && !/^[a-z]\.[0-9a-f]{6}/.test(id);
  const facts = [named(kind), hasOwnId && id, named(status), everywhere.value && session];
  return (
    <>
      <button type="button" class="row-link" data-focus onClick={() => show(hit)}>
        <Icon name={ICONS[kind] ?? 'note'} />
        <span class="grow">
          <span class="clamp">
            <Marked text={title} words={text} />
          </span>
          {excerpt && (
            <span class="clamp muted">
              <Marked text={excerpt} words={text} />
            </span>
          )}
          <span class="muted small">{facts.filter(Boolean).join(' · ')}</span>
        </span>
      </button>
      <IconButton
        icon="go-to-file"
        label={common('openAtLine')}
        onClick={() => tell({ kind: 'openFile', file, line })}
      />
    </>
  );
}

function Marked({ text, words }: { readonly text: string; readonly words: string }) {
  const patterns = (words.normalize('NFC').match(/[^\s"]+/g) ?? []).map((word) => {
    const exact = word.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
    // A Korean word may have been found without its particle.
    return /^[가-힣]{3,}$/.test(word) ? `${exact}|${word.slice(0, -1)}` : exact;
  });
  const parts = patterns.length > 0 ? text.split(new RegExp(`(${patterns.join('|')})`, 'i')) : [text];
  return <>{parts.map((part, index) => (index % 2 ? <mark key={index}>{part}</mark> : part))}</>;
}
