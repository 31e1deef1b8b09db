import { useMemo } from 'preact/hooks';
import type { ActionInput } from '../../../src/actions';
import type { Change } from '../../host/changes';
import { act } from '../../host/requests';
import { useSlice } from '../../host/slices';
import { dayOf } from '../../language/time';
import { RecordList } from '../../records/RecordList';
import { addedAndShown } from '../../records/recordType';
import { Form, openForm, type FieldSpec } from '../../ui/Form';
import { t as common } from '../../ui/strings';
import type { View } from '../view';
import { DecisionCard } from './DecisionCard';
import './decisions.css';
import { DECISION, DECISION_FIELDS } from './fields';
import { t } from './strings';
import { newestFirst, railsOf } from './timeline';

type NewDecision = ActionInput<'decision add'>;

export const DECISIONS: View = { name: 'decisions', title: () => t('decisions'), icon: 'law', Content: Timeline };

/** What the briefing and the guards use. The rest is added on the card. */
const FORM_FIELDS = [
  { key: 'title', label: common('title'), shape: 'line', required: true, placeholder: t('titleHint') },
  ...DECISION_FIELDS.filter(({ key }) => ['why', 'path', 'avoid', 'supersedes'].includes(key)),
] as readonly FieldSpec<keyof NewDecision>[];

async function addDecision(input: NewDecision): Promise<Change> {
  const decision = await act('decision add', input);
  const change = addedAndShown(DECISION, decision);
  return {
    ...change,
    async undo() {
      // Brings back what it superseded.
      await act('decision reject', { id: decision.id });
      await change.undo?.();
    },
  };
}

function Timeline() {
  const decisions = useSlice('decisions');
  const { rows, rails, lanes } = useMemo(() => {
    const sorted = newestFirst(decisions ?? []);
    const drawn = railsOf(sorted);
    return { rows: sorted, rails: drawn, lanes: new Set(drawn.flat().map(({ lane }) => lane)).size };
  }, [decisions]);
  const day = (index: number): string | undefined => rows[index] && (rows[index].date?.slice(0, 10) ?? '');

  return (
    <RecordList
      view={DECISIONS}
      type={DECISION}
      rows={decisions && rows}
      summary={t('summary', rows.filter(({ status }) => status === 'active').length)}
      empty={{ title: t('emptyTitle'), text: t('emptyText') }}
      create={{
        label: t('new'),
        open: () => openForm('decisions', 'title'),
        form: <Form<NewDecision> name="decisions" title={t('new')} fields={FORM_FIELDS} submit={addDecision} />,
      }}
    >
      {(decision, index) => {
        const startsDay = day(index) !== day(index - 1);
        return (
          <div class={startsDay ? 'moment starts-day' : 'moment'} style={{ '--lanes': lanes }}>
            {rails[index]?.map(({ lane, part }) => (
              <span key={`${lane} ${part}`} class={`rail ${part}`} style={{ '--lane': lane }} />
            ))}
            <span class={`dot ${decision.status}`} />
            {startsDay && <h3>{decision.date ? dayOf(decision.date) : t('undated')}</h3>}
            <DecisionCard decision={decision} />
          </div>
        );
      }}
    </RecordList>
  );
}
