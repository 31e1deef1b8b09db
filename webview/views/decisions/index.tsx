import { useMemo } from 'preact/hooks';
import { useSlice } from '../../host/slices';
import { dayOf } from '../../language/time';
import { RecordList } from '../../records/RecordList';
import type { View } from '../view';
import { DecisionCard } from './DecisionCard';
import { DecisionForm, openDecisionForm } from './DecisionForm';
import './decisions.css';
import { DECISION } from './fields';
import { t } from './strings';
import { newestFirst, railsOf } from './timeline';

export const DECISIONS: View = { name: 'decisions', title: () => t('decisions'), icon: 'law', Content: Timeline };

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
        open: () => openDecisionForm(),
        form: <DecisionForm />,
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
