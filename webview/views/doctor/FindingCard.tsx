import type { Finding } from '../../../src/agents/doctor/findings';
import { showDone, showFailure } from '../../host/notices';
import { act, ask } from '../../host/requests';
import { Icon } from '../../ui/Icon';
import { Button } from '../../ui/toolkit';
import { t } from './strings';
import { wordingOf } from './wording';

/** The fix as one click. A command that the editor has no way to run is copied. */
function remedyOf(command: string): { label: string; run: () => Promise<unknown> } {
  const agent = /^carryover setup (\w+)$/.exec(command)?.[1];
  if (agent) return { label: t('setUp'), run: () => ask({ kind: 'command', name: 'carryover.setUpAgent', agent }) };
  if (command === 'carryover resume') return { label: t('resume'), run: () => act('resume', {}) };
  if (command === 'carryover doctor clear') return { label: t('forget'), run: () => act('doctor clear', {}) };
  return { label: t('copy'), run: () => ask({ kind: 'copy', text: command }).then(() => showDone(t('copied'))) };
}

export function FindingCard({ finding, onMended }: { readonly finding: Finding; readonly onMended: () => void }) {
  const { code, level, values } = finding;
  const [message, fix] = wordingOf(finding);
  const isFault = level === 'fault';
  const remedy = values.command && finding.fix.includes(values.command) ? remedyOf(values.command) : undefined;
  return (
    <article class={isFault ? 'record finding urgent' : 'record finding'} data-finding={code}>
      <span role="img" aria-label={t(level)}>
        <Icon name={isFault ? 'error' : 'info'} class={isFault ? 'bad' : 'info'} />
      </span>
      <div>
        <p class="strong">{message}</p>
        <p>{fix}</p>
        {remedy && (
          <div class="buttons">
            <Button secondary={!isFault} onClick={() => void remedy.run().then(onMended, showFailure)}>
              {remedy.label}
            </Button>
          </div>
        )}
      </div>
    </article>
  );
}
