import type { SliceValue } from '../../../src/extension/dashboard/slices';
import { change } from '../../host/changes';
import { act } from '../../host/requests';
import { readOnly } from '../../host/setting';
import { ignoreRepeats } from '../../ui/clicks';
import { IconButton } from '../../ui/Icon';
import { openMenu } from '../../ui/Menu';
import { t } from './strings';

type Block = NonNullable<SliceValue<'briefing'>['said']>;
type Excerpt = Block['excerpts'][number];

export const SaidFigures = ({ said: { bytes, maxBytes, leftOut } }: { readonly said: Block }) => (
  <section>
    <h3>{t('said')}</h3>
    <p>{t('bytes', bytes, maxBytes)}</p>
    <p class="muted small">
      {t('saidHint')} {leftOut > 0 && t('saidLeftOut', leftOut)}
    </p>
  </section>
);

/** The block as it is delivered, with a row for each statement. Only a statement's first line opens with a dash. */
export function Said({ said: { text, excerpts } }: { readonly said: Block }) {
  const rest = [...excerpts];
  return (
    // After a click, another statement moves under the pointer.
    <div class="briefing-text" role="region" aria-label={t('said')} onClickCapture={ignoreRepeats}>
      {text.split(/\n(?! )/).map((row) => {
        const excerpt = row.startsWith('- ') ? rest.shift() : undefined;
        return (
          <div key={excerpt?.number ?? row} class={excerpt ? 'line said' : 'line frame'}>
            <span class="grow">{row}</span>
            {excerpt && !readOnly.value && <Buttons excerpt={excerpt} />}
          </div>
        );
      })}
    </div>
  );
}

const LIST_MARK = /^(?:[-*+•·]|\d{1,2}[.)])\s+/;

function Buttons({ excerpt: { number, sentences } }: { readonly excerpt: Excerpt }) {
  const choices = sentences
    .map((sentence) => sentence.replace(LIST_MARK, ''))
    .map((label) => ({ label, run: () => makeDecision(label) }));
  const name = choices[0]?.label ?? '';
  return (
    <>
      <IconButton
        icon="law"
        label={`${t('makeDecision')}: ${name}`}
        hasMenu={choices.length > 1}
        onClick={(event) => (choices.length > 1 ? openMenu(event, [choices]) : makeDecision(name))}
      />
      <IconButton icon="trash" label={`${t('forget')}: ${name}`} onClick={() => forget(number)} />
    </>
  );
}

const makeDecision = (words: string): void =>
  change(async () => ({ text: t('madeDecision', (await act('remember', { text: words, quote: words })).id) }));

const forget = (number: number): void =>
  change(async () => {
    const { quotedBy } = await act('said forget', { number });
    return { text: quotedBy.length > 0 ? t('forgotButQuoted', quotedBy.map(({ id }) => id).join(', ')) : t('forgot') };
  });
