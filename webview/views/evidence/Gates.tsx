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
  const { statuses = [], running = [], attempt = 1, review } = useSlice('gates') ?? {};
  if (statuses.length === 0 && !review) return null;
  const tools = (
    <>
      {attempt > 1 && <Tag>{t('attempt', attempt)}</Tag>}
      {!readOnly.value && statuses.length > 0 && (
        <Button disabled={running.length > 0} onClick={() => run()}>
          {t('runAll')}
        </Button>
      )}
    </>
  );
  return (
    <Section title={t('gates')} icon="verified" tools={tools}>
      {statuses.map((gate) => (
        <Gate
          key={gate.name}
          gate={gate}
          isRunning={running.includes(gate.name)}
          mayRun={statuses.length > 1 && running.length === 0}
        />
      ))}
      {review && (
        <Row id="review">
          <FileLink file={review.file}>{t('review', ago(review.writtenAt))}</FileLink>
        </Row>
      )}
    </Section>
  );
}

/** A stale or running gate's own tag does not say how its last run ended. */
function lastRun({ at, passed }: Verdict, isStale: boolean): string {
  const when = ago(Date.parse(at));
  return isStale ? t(passed ? 'passedThen' : 'failedThen', when) : when;
}

interface GateProps {
  readonly gate: GateStatus;
  readonly isRunning: boolean;
  /** By itself. */
  readonly mayRun: boolean;
}

function Gate({ gate, isRunning, mayRun }: GateProps) {
  const { name, command, status, verdict, changed } = gate;
  const failure = status === 'failed' ? verdict?.failure : undefined;
  return (
    <Row id={`gate ${name}`}>
      <div class="evidence-head">
        <span class="grow">
          <strong>{name}</strong> <code>{command}</code>
        </span>
        {mayRun && !readOnly.value && <IconButton icon="play" label={t('run', name)} onClick={() => run(name)} />}
      </div>
      <div class="tags">
        {isRunning ? (
          <Tag icon="sync" tone="info">
            {t('running')}
          </Tag>
        ) : (
          <Tag {...LOOKS[status]}>{t(`gate ${status}`)}</Tag>
        )}
        {verdict && <Tag>{lastRun(verdict, status === 'stale' || isRunning)}</Tag>}
        {verdict?.via === 'agent' && <Tag icon="hubot">{t('byAgent')}</Tag>}
        {verdict?.log && <FileLink file={verdict.log}>{t('log')}</FileLink>}
      </div>
      {changed.length > 0 && <p class="muted">{t('changedFiles', changed.join(', '))}</p>}
      {failure && <pre>{[...new Set([failure.cause, ...failure.lines])].join('\n')}</pre>}
    </Row>
  );
}
