import type { ActionInput } from '../../../src/actions';
import type { SliceRow } from '../../../src/extension/dashboard/slices';
import { openRecord, wanted } from '../../host/navigation';
import { act, tell } from '../../host/requests';
import { useSlice } from '../../host/slices';
import { dayAndTimeOf } from '../../language/time';
import { RecordList } from '../../records/RecordList';
import { Labelled, Shown } from '../../ui/Field';
import { Form, openForm, type FieldSpec } from '../../ui/Form';
import { Icon, IconButton } from '../../ui/Icon';
import { TitleText } from '../../ui/Markdown';
import { t as common } from '../../ui/strings';
import { Tag } from '../../ui/Tag';
import type { View } from '../view';
import { t } from './strings';

type Log = SliceRow<'logs'>;
type Told = ActionInput<'wrap'>;

export const JOURNAL: View = {
  name: 'journal',
  title: () => t('journal'),
  icon: 'notebook',
  Content: Journal,
  onceUsed: true,
};

const FORM_FIELDS: readonly FieldSpec<keyof Told>[] = [
  { key: 'did', label: t('did'), shape: 'lines' },
  { key: 'discovered', label: t('discovered'), shape: 'lines' },
  { key: 'next', label: t('next'), shape: 'lines' },
];

/** The briefing sums up this many, so they are shown without a click. */
const RECAPPED = 3;

async function wrap(told: Told) {
  const { id, warnings = [] } = await act('wrap', told);
  wanted.value = { view: JOURNAL.name, key: id };
  return { text: [t('written', id), ...warnings].join('. ') };
}

function Journal() {
  const logs = useSlice('logs');
  return (
    <RecordList
      view={JOURNAL}
      type={{ document: 'logs' }}
      rows={logs}
      summary={t('summary', logs?.length ?? 0)}
      empty={{ title: t('emptyTitle'), text: t('emptyText') }}
      create={{
        label: t('new'),
        open: () => openForm('journal', 'did'),
        form: <Form<Told> name="journal" title={t('new')} note={t('note')} fields={FORM_FIELDS} submit={wrap} />,
      }}
    >
      {(log, index) => <LogCard log={log} isRecent={index < RECAPPED} />}
    </RecordList>
  );
}

const failedLine = ({ record, title, why, command }: Log['failed'][number]): string =>
  [record, command === undefined ? title : `\`${command.replaceAll('`', "'")}\``, why && `— ${why}`]
    .filter(Boolean)
    .join(' ');

function LogCard({ log, isRecent }: { readonly log: Log; readonly isRecent: boolean }) {
  const { key, summary, captured, commits, files } = log;
  const open = openRecord(JOURNAL.name);
  const unfolded = open.value === key;
  const when = dayAndTimeOf(log.date);
  const sections = {
    did: unfolded || log.did.join('; ') !== summary ? log.did : [],
    discovered: log.discovered,
    failed: log.failed.map(failedLine),
    next: log.next,
    files: unfolded ? files : [],
  };
  const names = unfolded || isRecent ? (Object.keys(sections) as (keyof typeof sections)[]) : [];
  return (
    <article class="record" data-record={key} aria-label={`${when} ${summary}`}>
      <div class="record-head">
        <button
          type="button"
          class="twistie"
          data-focus
          aria-expanded={unfolded}
          aria-label={t('whole', when)}
          title={t('whole', when)}
          onClick={() => (open.value = unfolded ? undefined : key)}
        >
          <Icon name={unfolded ? 'chevron-down' : 'chevron-right'} />
        </button>
        <div class="record-title">
          <span>
            <TitleText text={summary} />
          </span>
        </div>
        <div class="record-actions">
          <IconButton
            icon="go-to-file"
            label={common('openFile')}
            onClick={() => tell({ kind: 'openDocument', document: 'logs', record: key })}
          />
        </div>
      </div>
      <div class="tags">
        <Tag>{when}</Tag>
        {Boolean(commits) && <Tag icon="git-commit">{t('commits', commits ?? 0)}</Tag>}
        {files.length > 0 && <Tag icon="files">{t('fileCount', files.length)}</Tag>}
        {captured && <Tag icon="record">{t(captured)}</Tag>}
      </div>
      {names
        .filter((name) => sections[name].length > 0)
        .map((name) => (
          <Labelled key={name} label={t(name)}>
            <div class="value">
              <div class="grow">
                <Shown shape={name === 'files' ? 'code' : 'lines'} value={sections[name]} />
              </div>
            </div>
          </Labelled>
        ))}
    </article>
  );
}
