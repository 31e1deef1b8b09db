import { useState } from 'preact/hooks';
import { tell } from '../../host/requests';
import { useSlice } from '../../host/slices';
import { minuteOf } from '../../language/time';
import { Labelled } from '../../ui/Field';
import { Icon } from '../../ui/Icon';
import { TitleText } from '../../ui/Markdown';
import type { Card } from './columns';
import { t } from './strings';

const MARKS = {
  todo: { icon: 'circle-large', tone: '' },
  doing: { icon: 'play-circle', tone: 'info' },
  done: { icon: 'pass', tone: 'good' },
} as const;

const FIRST_FILES = 12;

export const useTodos = ({ id }: Card) => useSlice('todoLists')?.find(({ ticket }) => ticket === id)?.items ?? [];

export function Todos({ card }: { readonly card: Card }) {
  const todos = useTodos(card);
  if (todos.length === 0) return null;
  return (
    <Labelled label={t('todos')}>
      <ul class="plain todos">
        {todos.map(({ text = '', status: given }, index) => {
          const status = given === 'doing' || given === 'done' ? given : 'todo';
          return (
            <li key={index} class={status === 'done' ? 'muted' : ''}>
              <span role="img" aria-label={t(status)}>
                <Icon name={MARKS[status].icon} class={MARKS[status].tone} />
              </span>
              <span>
                <TitleText text={text} />
              </span>
            </li>
          );
        })}
      </ul>
    </Labelled>
  );
}

export function ChangedFiles({ card }: { readonly card: Card }) {
  const files = useSlice('ticketWork', card.key)?.files ?? [];
  const [unfolded, setUnfolded] = useState<string>();
  if (files.length === 0) return null;
  const shown = unfolded === card.key ? files : files.slice(0, FIRST_FILES);
  return (
    <Labelled label={t('changedFiles')}>
      {shown.map(({ path: file, isNew }) => {
        const slash = file.lastIndexOf('/');
        return (
          <button
            type="button"
            class="row-link changed-file"
            key={file}
            title={t('openDiff', file)}
            onClick={() => tell({ kind: 'openChange', ticket: card.id, file })}
          >
            <Icon name={isNew ? 'diff-added' : 'diff-modified'} class={isNew ? 'good' : 'info'} />
            <span class="truncate">{file.slice(slash + 1)}</span>
            <span class="truncate muted small">{file.slice(0, Math.max(slash, 0))}</span>
          </button>
        );
      })}
      {shown.length < files.length && (
        <button type="button" class="link" onClick={() => setUnfolded(card.key)}>
          {t('andMore', files.length - shown.length)}
        </button>
      )}
    </Labelled>
  );
}

/** When it was started and finished, and its commits. */
export function Course({ card }: { readonly card: Card }) {
  const { started, finished, commits = [] } = useSlice('ticketWork', card.key) ?? {};
  return (
    <>
      {commits.length > 0 && (
        <Labelled label={t('commits')}>
          {commits.map(({ hash, subject }) => (
            <p class="row-text" key={hash}>
              <span class="id">{hash.slice(0, 7)}</span> {subject}
            </p>
          ))}
        </Labelled>
      )}
      {started !== undefined && <Labelled label={t('started')}>{minuteOf(started)}</Labelled>}
      {finished !== undefined && <Labelled label={t('finished')}>{minuteOf(finished)}</Labelled>}
    </>
  );
}
