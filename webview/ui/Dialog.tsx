import { signal } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { drafted } from '../host/memory';
import { handleKeys } from './keys';
import { t } from './strings';
import { TextInput } from './TextInput';
import { Button } from './toolkit';

interface Question {
  readonly title: string;
  readonly detail?: string;
  /** The label of the text to ask for. Without it, the question is yes or no. */
  readonly input?: string;
  readonly confirm: string;
}

type Asked = Question & { readonly answer: (text: string | undefined) => void };

const asked = signal<Asked | undefined>(undefined);

/** Resolves with the text, which is empty for a plain yes, or with nothing if the person declines. */
export function askPerson(question: Question): Promise<string | undefined> {
  return new Promise((answer) => {
    asked.value?.answer(undefined);
    asked.value = { ...question, answer };
  });
}

export const DialogLayer = () => (asked.value ? <Dialog key={asked.value.title} {...asked.value} /> : null);

function Dialog({ title, detail, input, confirm, answer }: Asked) {
  const element = useRef<HTMLDialogElement>(null);
  const typed = drafted(`dialog ${title}`, '');
  const text = typed.value;
  const complete = input === undefined || text.trim() !== '';
  useLayoutEffect(() => element.current?.showModal(), []);

  function finish(result?: string): void {
    element.current?.close();
    asked.value = undefined;
    answer(result);
  }
  /** Escape only finishes, so what was typed is there again when the same question is next asked. */
  function clearAndFinish(result?: string): void {
    typed.value = '';
    finish(result);
  }
  const accept = (): void => (complete ? clearAndFinish(text.trim()) : undefined);

  return (
    <dialog
      ref={element}
      class="dialog"
      aria-label={title}
      onCancel={() => finish()}
      onKeyDown={(event) => handleKeys(event, { Escape: finish })}
    >
      <h2>{title}</h2>
      {detail && <p class="muted">{detail}</p>}
      {input && (
        <TextInput
          name="dialog"
          label={input}
          placeholder={input}
          value={text}
          onInput={(value) => (typed.value = value)}
          onSubmit={accept}
        />
      )}
      <div class="buttons">
        <Button disabled={!complete} onClick={accept}>
          {confirm}
        </Button>
        <Button secondary onClick={() => clearAndFinish()}>
          {t('cancel')}
        </Button>
      </div>
    </dialog>
  );
}
