import type { ComponentChildren } from 'preact';
import { useEffect } from 'preact/hooks';
import type { ActionInput } from '../../../src/actions';
import { change } from '../../host/changes';
import { wanted } from '../../host/navigation';
import { act, tell } from '../../host/requests';
import { readOnly } from '../../host/setting';
import { useSlice } from '../../host/slices';
import { Problems } from '../../records/Problems';
import { OpenFileButton } from '../../records/RecordList';
import { Labelled, Shown } from '../../ui/Field';
import { Form, isFormOpen, openForm, type FieldSpec } from '../../ui/Form';
import { IconButton } from '../../ui/Icon';
import { Empty, Scrolled, Toolbar } from '../../ui/Page';
import { Tag } from '../../ui/Tag';
import { Button, Spinner } from '../../ui/toolkit';
import type { View } from '../view';
import './retrospective.css';
import { QuestionRow, Row, WaitingCard, type Retrospective } from './rows';
import { t } from './strings';

type NewQuestion = Omit<ActionInput<'question add'>, 'trigger'>;

const NAME = 'retrospective';

export const RETROSPECTIVE: View = {
  name: NAME,
  title: () => t('retrospective'),
  icon: 'comment-discussion',
  Content,
};

const FORM_FIELDS: readonly FieldSpec<keyof NewQuestion>[] = [
  { key: 'text', label: t('question'), shape: 'line', required: true },
  { key: 'concept', label: t('concept'), shape: 'line', required: true, placeholder: t('conceptHint') },
  { key: 'category', label: t('category'), shape: 'line', required: true },
];

const PRIORITIES = {
  high: { icon: 'arrow-up', tone: 'bad' },
  medium: { icon: 'dash', tone: 'warning' },
  low: { icon: 'arrow-down', tone: undefined },
} as const;

const openNew = (): void => openForm(NAME, 'text');

async function add(input: NewQuestion) {
  const { id } = await act('question add', { ...input, trigger: 'user-asked' });
  wanted.value = { view: NAME, key: id };
  return { text: t('recorded', input.concept) };
}

function writeReport(): void {
  change(async () => {
    const { file } = await act('retro', {});
    tell({ kind: 'openFile', file, line: 1 });
    return { text: t('wrote', file) };
  });
}

/** Goes to the row that a search or the inbox pointed at, once it is drawn. */
function useWantedRow(drawn: unknown): void {
  const key = wanted.value?.view === NAME ? wanted.value.key : undefined;
  useEffect(() => {
    const button =
      key && document.querySelector<HTMLElement>(`[data-record="${CSS.escape(key)}"] :is(button, vscode-button)`);
    if (!button) return;
    button.focus();
    wanted.value = undefined;
  }, [key, drawn]);
}

function Content() {
  const retrospective = useSlice('retrospective');
  useWantedRow(retrospective);
  if (!retrospective) return <Spinner />;
  const { keywords, patterns, waiting } = retrospective;
  const hasRows = keywords.length + patterns.length > 0;
  return (
    <div class="page retrospective">
      <Toolbar title={t('retrospective')} summary={hasRows && t('summary', keywords.length)}>
        {!readOnly.value && <IconButton icon="add" label={t('new')} onClick={openNew} />}
        {!readOnly.value && hasRows && <IconButton icon="markdown" label={t('write')} onClick={writeReport} />}
        {hasRows && <OpenFileButton document="questions" />}
      </Toolbar>
      <Problems document="questions" />
      <Form<NewQuestion> name={NAME} title={t('new')} fields={FORM_FIELDS} submit={add} />
      {hasRows || waiting.length > 0 ? (
        <Report {...retrospective} />
      ) : (
        !isFormOpen(NAME) && (
          <Empty icon={RETROSPECTIVE.icon} title={t('emptyTitle')} text={t('emptyText')}>
            {!readOnly.value && <Button onClick={openNew}>{t('new')}</Button>}
          </Empty>
        )
      )}
    </div>
  );
}

const Section = ({
  title,
  size,
  children,
}: {
  readonly title: string;
  readonly size: number;
  readonly children: ComponentChildren;
}) =>
  size === 0 ? null : (
    <section aria-label={title}>
      <h3>{title}</h3>
      {children}
    </section>
  );

const Report = ({ keywords, studyOrder, patterns, questions, mistakes, waiting }: Retrospective) => (
  <Scrolled name={NAME}>
    <Section title={t('keywords')} size={keywords.length}>
      {keywords.map(({ concept, priority, count, categories, related }) => (
        <article class="record" key={concept} aria-label={concept}>
          <h4>{concept}</h4>
          <div class="tags">
            <Tag {...PRIORITIES[priority]}>{t(priority)}</Tag>
            <Tag icon="sync">{t('times', count)}</Tag>
            <Tag icon="tag">{categories.join(', ')}</Tag>
          </div>
          <ul class="plain">
            {questions.map((row) => row.concept === concept && <QuestionRow key={row.id} row={row} />)}
          </ul>
          {related.length > 0 && (
            <Labelled label={t('related')}>
              <div class="value">{related.join(', ')}</div>
            </Labelled>
          )}
        </article>
      ))}
    </Section>
    <Section title={t('order')} size={studyOrder.length}>
      <ol>
        {studyOrder.map((concept) => (
          <li key={concept}>{concept}</li>
        ))}
      </ol>
    </Section>
    <Section title={t('waiting')} size={waiting.length}>
      {waiting.map((item) => (
        <WaitingCard key={item.id} item={item} />
      ))}
    </Section>
    <Section title={t('improvement')} size={patterns.length}>
      {patterns.map(({ pattern, count, fixes }) => (
        <article class="record" key={pattern} aria-label={pattern}>
          <h4>{pattern}</h4>
          <div class="tags">
            <Tag icon="sync">{t('times', count)}</Tag>
          </div>
          <ul class="plain">
            {mistakes.map(
              (row) =>
                row.pattern === pattern && (
                  <Row key={row.id} noun="mistake" id={row.id} text={row.mistake} icon="bug" kind={t('mistake')} />
                ),
            )}
          </ul>
          {fixes.length > 0 && (
            <Labelled label={t('fix')}>
              <Shown shape="lines" value={fixes} />
            </Labelled>
          )}
        </article>
      ))}
    </Section>
  </Scrolled>
);
