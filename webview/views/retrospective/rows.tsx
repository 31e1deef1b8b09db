import type { SliceValue } from '../../../src/extension/dashboard/slices';
import { change } from '../../host/changes';
import { act, tell } from '../../host/requests';
import { readOnly } from '../../host/setting';
import { askPerson } from '../../ui/Dialog';
import { Icon } from '../../ui/Icon';
import { MenuButton, type MenuItem } from '../../ui/Menu';
import { t as common } from '../../ui/strings';
import { Button } from '../../ui/toolkit';
import { t } from './strings';

export type Retrospective = SliceValue<'retrospective'>;
type Question = Retrospective['questions'][number];
type Waiting = Retrospective['waiting'][number];

const askConcept = (title: string) =>
  askPerson({ title, detail: t('conceptHint'), input: t('concept'), confirm: t('save') });

async function changeConcept({ id, question, concept: before }: Question): Promise<void> {
  const concept = await askConcept(question || before);
  if (!concept) return;
  change(async () => {
    await act('question edit', { id, concept });
    return { text: t('recorded', concept) };
  });
}

async function remove(noun: 'question' | 'mistake', id: string, text: string): Promise<void> {
  if ((await askPerson({ title: t('removeQuestion'), detail: text, confirm: common('remove') })) === undefined) return;
  change(async () => {
    await act(`${noun} remove`, { id });
    return { text: t('removed') };
  });
}

interface RowProps {
  readonly noun: 'question' | 'mistake';
  readonly id: string;
  readonly text: string;
  readonly icon: string;
  readonly kind: string;
  readonly edit?: MenuItem;
}

/** One row of the file. Its text is shown as it was typed, and never as Markdown. */
export function Row({ noun, id, text, icon, kind, edit }: RowProps) {
  const open = {
    label: common('openAtLine'),
    icon: 'go-to-file',
    run: () => tell({ kind: 'openDocument', document: 'questions', record: id }),
  };
  const removal = { label: common('removeItem'), icon: 'trash', run: () => void remove(noun, id, text) };
  return (
    <li class="retro-row" data-record={id}>
      <span role="img" aria-label={kind} title={kind}>
        <Icon name={icon} />
      </span>
      <span class="verbatim">{text || kind}</span>
      <MenuButton
        label={common('moreFor', t('moreFor'))}
        groups={() => (readOnly.value ? [[open]] : [[edit, open], [removal]])}
      />
    </li>
  );
}

export const QuestionRow = ({ row }: { readonly row: Question }) => (
  <Row
    noun="question"
    id={row.id}
    text={row.question}
    icon={row.trigger === 'user-asked' ? 'account' : 'hubot'}
    kind={t(row.trigger)}
    edit={{ label: t('changeConcept'), icon: 'edit', run: () => void changeConcept(row) }}
  />
);

async function keep({ id, title }: Waiting): Promise<void> {
  const concept = await askConcept(title);
  if (!concept) return;
  change(async () => {
    await act('question keep', { id, concept });
    return { text: t('recorded', concept) };
  });
}

function dismiss({ id }: Waiting): void {
  change(async () => {
    await act('inbox dismiss', { id: [id] });
    return { text: t('dismissed') };
  });
}

export const WaitingCard = ({ item }: { readonly item: Waiting }) => (
  <article class="record" data-record={item.id} aria-label={item.title}>
    <p class="verbatim">{item.title}</p>
    {!readOnly.value && (
      <div class="buttons">
        <Button onClick={() => void keep(item)}>{t('record')}</Button>
        <Button secondary onClick={() => dismiss(item)}>
          {t('dismiss')}
        </Button>
      </div>
    )}
  </article>
);
