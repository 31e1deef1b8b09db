import type { Freshness } from '../../../src/core/evidence/staleness';
import type { SliceValue } from '../../../src/extension/dashboard/slices';
import { change } from '../../host/changes';
import { act } from '../../host/requests';
import { readOnly } from '../../host/setting';
import { dayAndTimeOf, dayOf } from '../../language/time';
import { fileMenu, type RecordType } from '../../records/recordType';
import { InlineText } from '../../ui/Markdown';
import { MenuButton } from '../../ui/Menu';
import { t as common } from '../../ui/strings';
import { Tag, type Tone } from '../../ui/Tag';
import { Button } from '../../ui/toolkit';
import { FileLink, Row, Section } from './Section';
import { t } from './strings';

type Evidence = SliceValue<'evidence'>;

export const RECORD: RecordType = { view: 'evidence', document: 'evidence', noun: 'evidence' };

const LOOKS: Readonly<Record<Freshness, { icon: string; tone?: Tone }>> = {
  fresh: { icon: 'pass', tone: 'good' },
  edited: { icon: 'edit' },
  stale: { icon: 'warning', tone: 'warning' },
  unverified: { icon: 'question' },
};

function confirm(ids: string[]): void {
  change(async () => {
    await act('evidence confirm', { ids });
    return { text: t('confirmed', ids.join(', ')) };
  });
}

export const Stale = ({ stale }: Pick<Evidence, 'stale'>) => (
  <Section title={t('stale')} icon="warning" list={stale} urgent>
    {stale.rows.map(({ message, label, subject, gone, files, facts, decisions }) => (
      <Row key={message} id={message}>
        <strong>{label}</strong> <code>{subject}</code>
        <p>
          <InlineText text={t('inDoubt', [...files, ...facts, ...decisions].join(', '))} />
        </p>
        {!gone && !readOnly.value && (
          <div class="buttons">
            <Button secondary onClick={() => confirm([...files, ...facts])}>
              {t('holds')}
            </Button>
          </div>
        )}
      </Row>
    ))}
  </Section>
);

export const Records = ({ hypothesis, workingSet, facts, questions }: Evidence) => (
  <>
    {hypothesis && (
      <Section title={t('hypothesis')} icon="lightbulb">
        <p>{hypothesis}</p>
      </Section>
    )}
    <Section title={t('workingSet')} icon="files" list={workingSet}>
      {workingSet.rows.map((item) => (
        <Checked key={item.line} item={item} />
      ))}
    </Section>
    <Section title={t('facts')} icon="checklist" list={facts}>
      {facts.rows.map((item) => (
        <Checked key={item.line} item={item} />
      ))}
    </Section>
    <Section title={t('questions')} icon="question" list={questions}>
      {questions.rows.map(({ id, line, title, stage, verified, found = [] }) => (
        <Row key={line} id={id}>
          <span class="id">{id}</span> {title}
          <div class="tags">
            {stage && <Tag icon="zoom-in">{t('stage', stage)}</Tag>}
            {verified && <Tag>{dayAndTimeOf(verified)}</Tag>}
          </div>
          <p class="muted">{found.join(', ') || t('nothingFound')}</p>
        </Row>
      ))}
    </Section>
  </>
);

function Checked({ item }: { readonly item: Evidence['facts']['rows'][number] }) {
  const { id, kind, title, source, reason, hash, freshness, authority, version, verified, expires, overruledBy } = item;
  const menu = () => [
    [!readOnly.value && source !== undefined && { label: t('holds'), icon: 'check', run: () => confirm([id]) }],
    ...fileMenu(RECORD, { ...item, key: id }),
  ];
  return (
    <Row id={id}>
      <div class="evidence-head">
        <span class="id">{id}</span>
        <span class="grow">
          {kind === 'fact' && (source ? `${title} · ` : title)}
          {source && <FileLink file={source} />}
        </span>
        <MenuButton label={common('moreFor', id)} groups={menu} />
      </div>
      {reason && <p>{reason}</p>}
      <div class="tags">
        <Tag {...LOOKS[freshness]} title={hash}>
          {t(`is ${freshness}`)}
        </Tag>
        <Tag icon="law">{t(authority)}</Tag>
        {version && <Tag>{t('version', version)}</Tag>}
        {overruledBy && <Tag icon="arrow-down">{t('overruled', overruledBy)}</Tag>}
        {verified && <Tag>{t('checked', dayOf(verified))}</Tag>}
        {expires && <Tag icon="watch">{t('expires', dayOf(expires))}</Tag>}
      </div>
    </Row>
  );
}
