import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import { remembered } from '../../host/memory';
import { wanted } from '../../host/navigation';
import { tell } from '../../host/requests';
import { readOnly } from '../../host/setting';
import { useSlice } from '../../host/slices';
import { language } from '../../language/translate';
import { Problems } from '../../records/Problems';
import { OrphanedDrafts } from '../../ui/DraftEditor';
import { IconButton } from '../../ui/Icon';
import { MenuButton, type MenuGroups } from '../../ui/Menu';
import { Empty, Toolbar } from '../../ui/Page';
import { t as common } from '../../ui/strings';
import { Button, Spinner } from '../../ui/toolkit';
import { VirtualList } from '../../ui/VirtualList';
import type { View } from '../view';
import { Happening } from './Happening';
import { LogCard, openWrapUp, WrapUpForm } from './Log';
import { ACCOUNTS, endOf, merge, repeatsLog, type Account, type Dated } from './merge';
import { openProgressForm, ProgressCard, ProgressForm } from './Progress';
import { Step } from './Step';
import { t } from './strings';
import './timeline.css';

export const TIMELINE: View = { name: 'timeline', title: () => t('timeline'), icon: 'history', Content: Timeline };

interface Item extends Dated {
  readonly key: string;
  readonly draw: () => ComponentChildren;
  /** Another item says the same, so it is shown only under its own filter. */
  readonly isRepeat?: boolean;
}

const DOCUMENTS = ['progress', 'logs', 'steps'] as const;

/** The briefing sums up this many logs, so they are shown without a click. */
const RECAPPED = 3;

const dayOf = ({ time }: Dated): string =>
  time === undefined ? t('undated') : new Date(time).toLocaleDateString(language(), { dateStyle: 'medium' });

function useAccounts(detailed: boolean): Readonly<Record<Account, readonly Item[]>> | undefined {
  const [progress, logs, steps] = [useSlice('progress'), useSlice('logs'), useSlice('steps')];
  const activity = useSlice('activity', detailed ? 'all' : '');
  return useMemo(() => {
    if (!progress || !logs || !steps || !activity) return undefined;
    return {
      progress: progress.toReversed().map((entry) => ({
        key: entry.key,
        time: endOf(entry.date),
        isRepeat: logs.some((log) => !log.captured && repeatsLog(entry, log)),
        draw: () => <ProgressCard entry={entry} />,
      })),
      logs: logs.map((log, index) => ({
        key: log.key,
        time: endOf(log.date),
        draw: () => <LogCard log={log} isRecent={index < RECAPPED} />,
      })),
      steps: steps.rows.map((step) => ({ key: step.id, time: endOf(step.date), draw: () => <Step step={step} /> })),
      activity: activity.map((row) => ({
        key: row.key,
        time: Date.parse(row.entry.at),
        draw: () => <Happening row={row} />,
      })),
    };
  }, [progress, logs, steps, activity]);
}

function Timeline() {
  const detailed = remembered('timeline detailed', false);
  const filter = remembered<Account | 'all'>('timeline filter', 'all');
  const accounts = useAccounts(detailed.value);
  const used = ACCOUNTS.filter((account) => accounts?.[account].length);
  // A record that a link leads to must not be filtered away.
  const isWanted = ({ key }: Item): boolean => key === wanted.value?.key;
  const owner = used.find((account) => accounts?.[account].some(isWanted));
  if (owner && filter.value !== owner) filter.value = accounts?.[owner].find(isWanted)?.isRepeat ? owner : 'all';
  const only = used.find((account) => account === filter.value);
  const rows = useMemo(
    () =>
      accounts &&
      merge(
        only ? [accounts[only]] : Object.values(accounts).map((items) => items.filter(({ isRepeat }) => !isRepeat)),
      ),
    [accounts, only],
  );

  const menu = (): MenuGroups => [
    [!readOnly.value && { label: t('newEntry'), icon: 'add', run: openProgressForm }],
    DOCUMENTS.filter((document) => used.includes(document)).map((document) => ({
      label: t(`open ${document}`),
      icon: 'go-to-file',
      run: () => tell({ kind: 'openDocument', document }),
    })),
  ];

  return (
    <div class="page">
      <Toolbar title={t('timeline')}>
        {!readOnly.value && (
          <Button secondary onClick={openWrapUp}>
            {t('wrapUp')}
          </Button>
        )}
        <IconButton
          icon="list-flat"
          label={t('showAll')}
          pressed={detailed.value}
          onClick={() => (detailed.value = !detailed.value)}
        />
        <MenuButton label={common('moreFor', t('timeline'))} groups={menu} />
      </Toolbar>
      {used.length > 1 && (
        <div class="filters inset" role="group" aria-label={t('filter')}>
          {(['all', ...used] as const).map((name) => (
            <button
              type="button"
              key={name}
              aria-pressed={name === (only ?? 'all')}
              onClick={() => (filter.value = name)}
            >
              {t(name)}
            </button>
          ))}
        </div>
      )}
      {DOCUMENTS.map((document) => (
        <Problems key={document} document={document} />
      ))}
      {accounts && <OrphanedDrafts view="timeline" rows={accounts.progress} />}
      <WrapUpForm />
      <ProgressForm />
      {!rows && <Spinner />}
      {rows?.length === 0 && <Empty icon={TIMELINE.icon} title={t('emptyTitle')} text={t('emptyText')} />}
      {!!rows?.length && (
        <VirtualList key={only} view="timeline" name={only} label={t('timeline')} rows={rows} estimate={56}>
          {(item, index) => {
            const before = rows[index - 1];
            return (
              <>
                {(!before || dayOf(before) !== dayOf(item)) && <h3 class="day">{dayOf(item)}</h3>}
                {item.draw()}
              </>
            );
          }}
        </VirtualList>
      )}
    </div>
  );
}
