import { useState } from 'preact/hooks';
import type { SliceValue } from '../../../../src/extension/dashboard/slices';
import { goTo } from '../../../host/navigation';
import { tell } from '../../../host/requests';
import { readOnly } from '../../../host/setting';
import { useSlice } from '../../../host/slices';
import { minuteOf } from '../../../language/time';
import { Icon, IconButton } from '../../../ui/Icon';
import { TitleText } from '../../../ui/Markdown';
import { narrow } from '../../../ui/width';
import { t } from './strings';

type Happened = SliceValue<'news'>;

interface Entry {
  readonly id?: string | undefined;
  readonly text: string;
  readonly open?: () => void;
}

/** Of each kind. */
const LISTED = 10;

const recordsIn = (view: string, records: Happened['finished']): Entry[] =>
  records.map(({ id, title, derived }) => ({
    id: derived ? undefined : id,
    text: title,
    open: () => goTo({ view, record: id }),
  }));

const kindsOf = ({ finished, decisions, failures, stops, commits }: Happened) =>
  [
    { name: 'finished', icon: 'pass', entries: recordsIn('board', finished) },
    { name: 'decisions', icon: 'law', entries: recordsIn('decisions', decisions) },
    { name: 'failures', icon: 'flame', entries: recordsIn('failures', failures) },
    {
      name: 'stops',
      icon: 'shield',
      entries: stops.map(({ record, subject }): Entry => ({
        id: record,
        text: subject,
        open: () => goTo({ view: 'timeline' }),
      })),
    },
    {
      name: 'commits',
      icon: 'git-commit',
      entries: commits.map(({ hash, subject }): Entry => ({ id: hash.slice(0, 7), text: subject })),
    },
  ] as const;

/** What happened since the person last looked, as one line that unfolds. */
export function News() {
  const news = useSlice('news');
  const [unfolded, setUnfolded] = useState(false);
  const kinds = news ? kindsOf(news).filter(({ entries }) => entries.length > 0) : [];
  if (!news || kinds.length === 0) return null;
  const since = t('since', minuteOf(news.since));
  const heading = news.hasLooked ? t('news') : since;
  const summary = kinds.map(({ name, entries }) => t(name, entries.length)).join(', ');
  return (
    <section class="news" aria-label={heading}>
      <div class="news-line">
        <button
          type="button"
          aria-expanded={unfolded}
          title={`${since}\n${summary}`}
          onClick={() => setUnfolded(!unfolded)}
        >
          <Icon name={unfolded ? 'chevron-down' : 'chevron-right'} />
          <span class="truncate">
            <span class="strong">{narrow.value && !unfolded ? t('shortNews') : heading}</span>{' '}
            {!unfolded && <span class="muted">{summary}</span>}
          </span>
        </button>
        {!readOnly.value && (
          <IconButton icon="check" label={t('markSeen')} onClick={() => tell({ kind: 'look', hasReadAll: true })} />
        )}
      </div>
      {unfolded &&
        kinds.map(({ name, icon, entries }) => (
          <div class="news-kind" key={name}>
            <Icon name={icon} class="muted" />
            <p class="muted small">{t(`all ${name}`)}</p>
            {entries
              .toReversed()
              .slice(0, LISTED)
              .map((entry, index) => (
                <Line key={index} {...entry} />
              ))}
            {entries.length > LISTED && <p class="muted small">{t('andMore', entries.length - LISTED)}</p>}
          </div>
        ))}
    </section>
  );
}

function Line({ id, text, open }: Entry) {
  const content = (
    <>
      {id && <span class="id">{id} </span>}
      <TitleText text={text} />
    </>
  );
  return open ? (
    <button type="button" class="need-title" onClick={open}>
      {content}
    </button>
  ) : (
    <p>{content}</p>
  );
}
