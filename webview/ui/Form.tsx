import { useState } from 'preact/hooks';
import { makeChange, type Change } from '../host/changes';
import { remembered, type Remembered } from '../host/memory';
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

/** What has been typed into a form, while it is open. */
const textsOf = (form: string): Remembered<Texts | undefined> =>
  remembered<Texts | undefined>(`form ${form}`, undefined);

export const isFormOpen = (form: string): boolean => !readOnly.value && textsOf(form).value !== undefined;

export function openForm(form: string, focus: string, texts: Texts = {}): void {
  textsOf(form).value = { ...textsOf(form).value, ...texts };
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
  const texts = textsOf(name);
  if (!isFormOpen(name)) return null;

  function close(): void {
    texts.value = undefined;
    setError(undefined);
    // Unless the new record has taken it.
    if (document.activeElement?.closest('.form')) document.querySelector<HTMLElement>('.toolbar .icon-button')?.focus();
  }

  function send(): void {
    if (saving) return;
    const filled = fields.filter(({ key }) => texts.value?.[key]?.trim());
    const missing = fields.find((field) => field.required && !filled.includes(field));
    if (missing) {
      // Enter in the first field leads on to the next one that is needed.
      setError(t('required', missing.label));
      focusInput(`${name}/${missing.key}`);
      return;
    }
    const values = Object.fromEntries(filled.map(({ key, shape }) => [key, fromText(shape, texts.value?.[key] ?? '')]));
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
            value={texts.value?.[key] ?? ''}
            multiline={isMultiline(shape)}
            placeholder={placeholder ?? (isLineList(shape) ? t('onePerLine') : undefined)}
            onInput={(text) => {
              setError(undefined);
              texts.value = { ...texts.value, [key]: text };
            }}
            onSubmit={send}
            onCancel={close}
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
