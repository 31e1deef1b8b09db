import { useLayoutEffect, useState } from 'preact/hooks';
import { makeChange, type Change } from '../host/changes';
import { tell } from '../host/requests';
import { placeKey } from '../host/setting';
import { draftOf, draftsIn, inputName, setDraft, type Draft, type DraftName } from './drafts';
import { Icon } from './Icon';
import { t } from './strings';
import { TextInput } from './TextInput';
import { Button } from './toolkit';

interface DraftEditorProps {
  readonly name: DraftName;
  readonly draft: Draft;
  readonly label: string;
  /** What is stored now. */
  readonly stored: string;
  /** `was` is the version that the text is to replace. */
  readonly save: (text: string, was: string) => Promise<Change | undefined>;
  /** After the editor has closed, to put the focus somewhere. */
  readonly onClosed: () => void;
  readonly multiline?: boolean | undefined;
  readonly required?: boolean | undefined;
  readonly hint?: string | undefined;
}

export function DraftEditor(props: DraftEditorProps) {
  const { name, draft, label, stored, save, onClosed, multiline, required, hint } = props;
  const [error, setError] = useState<string>();
  const [saving, setSaving] = useState(false);
  const changedMeanwhile = stored !== draft.base && stored !== draft.text && !saving;

  // With nothing typed yet there is nothing to choose between.
  useLayoutEffect(() => {
    if (changedMeanwhile && draft.text === draft.base) setDraft(name, { base: stored, text: stored });
  });

  function close(): void {
    setDraft(name, undefined);
    onClosed();
  }

  function setAside(): void {
    setDraft(name, draft.text === draft.base ? undefined : { ...draft, aside: true });
    onClosed();
  }

  async function submit(over: string): Promise<void> {
    const place = placeKey.peek();
    const text = draft.text.trimEnd();
    if (required && !text.trim()) throw new Error(t('required', label));
    if (text !== over) await makeChange(() => save(text, over));
    if (place !== placeKey.peek()) return;
    const typedSince = draftOf(name);
    if (typedSince && typedSince.text !== draft.text) setDraft(name, { ...typedSince, base: text });
    else close();
  }

  function submitOver(version: string): void {
    if (saving) return;
    setError(undefined);
    setSaving(true);
    submit(version)
      .catch((refusal: unknown) => setError((refusal as Error).message))
      .finally(() => setSaving(false));
  }

  return (
    <div class="draft" onClick={(event) => event.stopPropagation()}>
      <TextInput
        name={inputName(name)}
        label={label}
        value={draft.text}
        multiline={multiline}
        onInput={(text) => {
          setError(undefined);
          setDraft(name, { ...draft, text });
        }}
        onSubmit={() => submitOver(draft.base)}
        onCancel={setAside}
      />
      {error && !changedMeanwhile && <ErrorText text={error} />}
      {changedMeanwhile ? (
        <div class="callout warning-box" role="alert">
          <p>{t('conflict')}</p>
          <blockquote>{stored || t('notSet')}</blockquote>
          <div class="buttons">
            <Button onClick={() => submitOver(stored)}>{t('keepMine')}</Button>
            <Button secondary onClick={close}>
              {t('takeTheirs')}
            </Button>
          </div>
        </div>
      ) : (
        <div class="buttons">
          <Button onClick={() => submitOver(draft.base)}>{t('save')}</Button>
          <Button secondary onClick={close}>
            {t('cancel')}
          </Button>
          {hint && <span class="muted small">{hint}</span>}
        </div>
      )}
    </div>
  );
}

export const ErrorText = ({ text }: { readonly text: string }) => (
  <p class="callout error-box" role="alert">
    <Icon name="error" class="bad" /> {text}
  </p>
);

/** What was being typed into a record that is gone. A record without an id goes when its title changes. */
export function OrphanedDrafts({ view, rows }: { readonly view: string; readonly rows: readonly { key: string }[] }) {
  const orphans = draftsIn(view).filter(
    ({ record, text, base }) => text !== base && !rows.some(({ key }) => key === record),
  );
  return (
    <>
      {orphans.map((draft) => (
        <div class="callout warning-box inset" role="alert" key={inputName(draft)}>
          <p>{t('orphan', draft.record)}</p>
          <blockquote>{draft.text}</blockquote>
          <div class="buttons">
            <Button onClick={() => tell({ kind: 'copy', text: draft.text })}>{t('copy')}</Button>
            <Button secondary onClick={() => setDraft(draft, undefined)}>
              {t('discard')}
            </Button>
          </div>
        </div>
      ))}
    </>
  );
}
