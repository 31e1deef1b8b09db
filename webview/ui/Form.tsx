import { useState } from 'preact/hooks';
import { makeChange, type Change } from '../host/changes';
import { drafted, type Remembered } from '../host/memory';
import { readOnly } from '../host/setting';
import { ErrorText } from './DraftEditor';
import { fromText, isLineList, isMultiline, type Shape } from './shapes';
import { t } from './strings';
import { focusInput, TextInput } from './TextInput';
import { Button } from './toolkit';

export interface FieldSpec<Key extends string = string> {
  readonly key: Key;
  readonly label: string;
  readonly shape: Shape;
  readonly required?: boolean;
  readonly placeholder?: string;
}

type Texts = Readonly<Record<string, string>>;

/** What the open form began with, such as the decision to supersede. */
const openingOf = (form: string): Remembered<Texts | undefined> =>
  drafted<Texts | undefined>(`form ${form}`, undefined);

/** What has been typed since. Each opening has its own draft, so that one never shows through in another. */
const typedInto = (form: string): Remembered<Texts | undefined> =>
  drafted<Texts | undefined>(`form ${form} ${JSON.stringify(openingOf(form).value)}`, undefined);

export const isFormOpen = (form: string): boolean => !readOnly.value && openingOf(form).value !== undefined;

export function openForm(form: string, focus: string, texts: Texts = {}): void {
  openingOf(form).value = texts;
  focusInput(`${form}/${focus}`);
}

interface FormProps<Values> {
  readonly name: string;
  readonly title: string;
  readonly fields: readonly FieldSpec<keyof Values & string>[];
  /** Gets the fields that were filled in. */
  readonly submit: (values: Values) => Promise<Change | undefined>;
  readonly note?: string;
}

/** Makes a record. It is drawn only after `openForm`. */
export function Form<Values>({ name, title, fields, submit, note }: FormProps<Values>) {
  const [error, setError] = useState<string>();
  const [saving, setSaving] = useState(false);
  if (!isFormOpen(name)) return null;
  const [opening, typed] = [openingOf(name), typedInto(name)];
  const texts = { ...opening.value, ...typed.value };

  /** What was typed is there again when the form is next opened. */
  function setAside(): void {
    opening.value = undefined;
    setError(undefined);
    // Unless the new record has taken it.
    if (document.activeElement?.closest('.form')) document.querySelector<HTMLElement>('.toolbar .icon-button')?.focus();
  }

  function close(): void {
    typed.value = undefined;
    setAside();
  }

  function send(): void {
    if (saving) return;
    const filled = fields.filter(({ key }) => texts[key]?.trim());
    const missing = fields.find((field) => field.required && !filled.includes(field));
    if (missing) {
      // Enter in the first field leads on to the next one that is needed.
      setError(t('required', missing.label));
      focusInput(`${name}/${missing.key}`);
      return;
    }
    const values = Object.fromEntries(filled.map(({ key, shape }) => [key, fromText(shape, texts[key] ?? '')]));
    setSaving(true);
    makeChange(() => submit(values as Values))
      .then(close, (refusal: unknown) => setError((refusal as Error).message))
      .finally(() => setSaving(false));
  }

  return (
    <div class="form" role="form" aria-label={title}>
      <h3>{title}</h3>
      {note && <p class="muted">{note}</p>}
      {fields.map(({ key, label, shape, required, placeholder }) => (
        <label class="field" key={key}>
          <span class="label">
            {label}
            {required && ' *'}
          </span>
          <TextInput
            name={`${name}/${key}`}
            label={label}
            value={texts[key] ?? ''}
            multiline={isMultiline(shape)}
            placeholder={placeholder ?? (isLineList(shape) ? t('onePerLine') : undefined)}
            onInput={(text) => {
              setError(undefined);
              typed.value = { ...typed.value, [key]: text };
            }}
            onSubmit={send}
            onCancel={setAside}
          />
        </label>
      ))}
      {error && <ErrorText text={error} />}
      <div class="buttons">
        <Button onClick={send}>{t('add')}</Button>
        <Button secondary onClick={close}>
          {t('cancel')}
        </Button>
      </div>
    </div>
  );
}
