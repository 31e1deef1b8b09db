import { useEffect, useRef, useState } from 'preact/hooks';
import type { Diagnosis } from '../../../src/agents/doctor';
import type { AgentHealth } from '../../../src/agents/doctor/agent';
import { showFailure } from '../../host/notices';
import { act } from '../../host/requests';
import { readOnly } from '../../host/setting';
import { useSlice } from '../../host/slices';
import { ago, momentOf } from '../../language/time';
import { Labelled } from '../../ui/Field';
import { IconButton } from '../../ui/Icon';
import { Empty, Scrolled, Toolbar } from '../../ui/Page';
import { Tag } from '../../ui/Tag';
import { Spinner } from '../../ui/toolkit';
import type { View } from '../view';
import './doctor.css';
import { FindingCard } from './FindingCard';
import { t } from './strings';

export const DOCTOR: View = {
  name: 'doctor',
  title: () => t('doctor'),
  icon: 'plug',
  Content: () => (readOnly.value ? <Empty icon="shield" title={t('untrusted')} /> : <Doctor />),
};

/** The agents' settings lie outside the project, where nothing is watched. */
const POLL_MS = 2000;

/** A slice is made afresh for each new argument, and only while the dashboard is in sight. */
function useStamp(): string | undefined {
  const [round, setRound] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setRound((last) => last + 1), POLL_MS);
    return () => clearInterval(timer);
  }, []);
  const latest = useRef<string | undefined>(undefined);
  return (latest.current = useSlice('doctorStamp', String(round)) ?? latest.current);
}

/** The diagnosis is no slice, since it runs the launcher: too much to do at every change of a file. */
function Doctor() {
  const [diagnosis, setDiagnosis] = useState<Diagnosis>();
  const check = (): void => void act('doctor', {}).then(setDiagnosis, showFailure);
  useEffect(check, [useStamp()]);
  const faults = diagnosis?.findings.filter(({ level }) => level === 'fault').length ?? 0;
  return (
    <div class="page">
      <Toolbar title={t('doctor')} summary={diagnosis && (faults > 0 ? t('faults', faults) : t('healthy'))}>
        <IconButton icon="refresh" label={t('checkAgain')} onClick={check} />
      </Toolbar>
      {diagnosis ? (
        <Scrolled name="doctor">
          {diagnosis.findings.map((finding) => (
            <FindingCard key={finding.message} finding={finding} onMended={check} />
          ))}
          {diagnosis.agents.map((agent) => (
            <AgentCard key={agent.name} agent={agent} />
          ))}
        </Scrolled>
      ) : (
        <Spinner />
      )}
    </div>
  );
}

function AgentCard({ agent: { title, program, hooks, events } }: { readonly agent: AgentHealth }) {
  return (
    // Focusable, so that the keyboard can scroll a page that has no button.
    <section class="record" aria-label={title} tabIndex={0}>
      <h3>{title}</h3>
      <Labelled label={t('program')}>
        {program ? <code>{program}</code> : <span class="muted">{t('notOnPath')}</span>}
      </Labelled>
      <Labelled label={t('hooks')}>
        {hooks ? <code>{hooks.file}</code> : <span class="muted">{t('none')}</span>}
      </Labelled>
      {hooks && (
        <Labelled label={t('lastFired')}>
          <dl class="firings">
            {events.map(({ name, registered, firedAt }) => (
              <div key={name}>
                <dt class="truncate">{name}</dt>
                <dd>
                  {firedAt && registered ? (
                    <Tag icon="check" tone="good" title={momentOf(firedAt)}>
                      {ago(firedAt)}
                    </Tag>
                  ) : (
                    <Tag icon={registered ? 'dash' : 'error'} tone={registered ? undefined : 'bad'}>
                      {t(registered ? 'notYet' : 'notRegistered')}
                    </Tag>
                  )}
                </dd>
              </div>
            ))}
          </dl>
        </Labelled>
      )}
    </section>
  );
}
