import type { ActionInput } from '../../../src/actions';
import type { SliceRow } from '../../../src/extension/dashboard/slices';
import { openRecord, wanted } from '../../host/navigation';
import { act, tell } from '../../host/requests';
import { dayAndTimeOf, timeOf } from '../../language/time';
import { Labelled, Shown } from '../../ui/Field';
import { Form, openForm, type FieldSpec } from '../../ui/Form';
import { Icon, IconButton } from '../../ui/Icon';
import { TitleText } from '../../ui/Markdown';
import { t as common } from '../../ui/strings';
import { Tag } from '../../ui/Tag';
import { t } from './strings';

type Log = SliceRow<'logs'>;
type Told = ActionInput<'wrap'>;

const FORM_FIELDS: readonly FieldSpec<keyof Told>[] = [
  { key: 'did', label: t('did'), shape: 'lines' },
  { key: 'discovered', label: t('discovered'), shape: 'lines' },
  { key: 'next', label: t('nextUp'), shape: 'lines' },
];

async function wrap(told: Told) {
  if (Object.keys(told).length === 0) throw new Error(t('emptyWrapUp'));
  const { id, warnings = [] } = await act('wrap', told);
  wanted.value = { view: 'timeline', key: id };
  return { text: [t('written', id), ...warnings].join('. ') };
}

export const openWrapUp = (): void => openForm('wrap up', 'did');

export const WrapUpForm = () => (
  <Form<Told> name="wrap up" title={t('wrapUp')} note={t('wrapUpNote')} fields={FORM_FIELDS} submit={wrap} />
);

const failedLine = ({ record, title, why, command }: Log['failed'][number]): string =>
  [record, command === undefined ? title : `\`${command.replaceAll('`', "'")}\``, why && `— ${why}`]
    .filter(Boolean)
    .join(' ');

export function LogCard({ log, isRecent }: { readonly log: Log; readonly isRecent: boolean }) {
  const { key, summary, captured, commits, files } = log;
  const open = openRecord('timeline');
  const unfolded = open.value === key;
  const when = dayAndTimeOf(log.date);
  const sections = {
    did: unfolded || log.did.join('; ') !== summary ? log.did : [],
    discovered: log.discovered,
    doNotRepeat: log.failed.map(failedLine),
    nextUp: log.next,
    filesChanged: unfolded ? files : [],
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
        <Tag icon="notebook">{`${t('log')} ${timeOf(log.date)}`.trim()}</Tag>
        {Boolean(commits) && <Tag icon="git-commit">{t('commits', commits ?? 0)}</Tag>}
        {files.length > 0 && <Tag icon="files">{t('fileCount', files.length)}</Tag>}
        {captured && <Tag icon="record">{t(`saved at ${captured}`)}</Tag>}
      </div>
      {names
        .filter((name) => sections[name].length > 0)
        .map((name) => (
          <Labelled key={name} label={t(name)}>
            <div class="value">
              <div class="grow">
                <Shown shape={name === 'filesChanged' ? 'code' : 'lines'} value={sections[name]} />
              </div>
            </div>
          </Labelled>
        ))}
    </article>
  );
}
