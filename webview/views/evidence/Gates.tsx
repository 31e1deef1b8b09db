import type { GateStatus, Verdict } from '../../../src/core/gateVerdict';
import { tell } from '../../host/requests';
import { readOnly } from '../../host/setting';
import { useSlice } from '../../host/slices';
import { ago } from '../../language/time';
import { IconButton } from '../../ui/Icon';
import { Tag, type Tone } from '../../ui/Tag';
import { Button } from '../../ui/toolkit';
import { FileLink, Row, Section } from './Section';
import { t } from './strings';

const LOOKS: Readonly<Record<GateStatus['status'], { icon: string; tone?: Tone }>> = {
  passed: { icon: 'pass', tone: 'good' },
  failed: { icon: 'error', tone: 'bad' },
  stale: { icon: 'warning', tone: 'warning' },
  'not run': { icon: 'circle-large' },
};

const run = (gate?: string): void => tell({ kind: 'command', name: 'carryover.runGates', gate });

export function Gates() {
  const { statuses = [], attempt = 1, review } = useSlice('gates') ?? {};
  if (statuses.length === 0 && !review) return null;
  const tools = (
    <>
      {attempt > 1 && <Tag>{t('attempt', attempt)}</Tag>}
      {!readOnly.value && statuses.length > 0 && <Button onClick={() => run()}>{t('runAll')}</Button>}
    </>
  );
  return (
    <Section title={t('gates')} icon="verified" tools={tools}>
      {statuses.map((gate) => (
        <Gate key={gate.name} gate={gate} alone={statuses.length === 1} />
      ))}
      {review && (
        <Row id="review">
          <FileLink file={review.file}>{t('review', ago(review.writtenAt))}</FileLink>
        </Row>
      )}
    </Section>
  );
}

/** A stale gate's own tag does not say how its last run ended. */
function lastRun({ at, passed }: Verdict, isStale: boolean): string {
  const when = ago(Date.parse(at));
  return isStale ? t(passed ? 'passedThen' : 'failedThen', when) : when;
}

function Gate({ gate, alone }: { readonly gate: GateStatus; readonly alone: boolean }) {
  const { name, command, status, verdict, changed } = gate;
  const failure = status === 'failed' ? verdict?.failure : undefined;
  return (
    <Row id={`gate ${name}`}>
      <div class="evidence-head">
        <span class="grow">
          <strong>{name}</strong> <code>{command}</code>
        </span>
        {!alone && !readOnly.value && <IconButton icon="play" label={t('run', name)} onClick={() => run(name)} />}
      </div>
      <div class="tags">
        <Tag {...LOOKS[status]}>{t(`gate ${status}`)}</Tag>
        {verdict && <Tag>{lastRun(verdict, status === 'stale')}</Tag>}
        {verdict?.via === 'agent' && <Tag icon="hubot">{t('byAgent')}</Tag>}
        {verdict?.log && <FileLink file={verdict.log}>{t('log')}</FileLink>}
      </div>
      {changed.length > 0 && <p class="muted">{t('changedFiles', changed.join(', '))}</p>}
      {failure && <pre>{[...new Set([failure.cause, ...failure.lines])].join('\n')}</pre>}
    </Row>
  );
}
