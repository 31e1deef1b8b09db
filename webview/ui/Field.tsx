import type { ComponentChildren } from 'preact';
import { useRef } from 'preact/hooks';
import type { Change } from '../host/changes';
import { readOnly } from '../host/setting';
import { DraftEditor } from './DraftEditor';
import { beginDraft, draftOf, setDraft, type DraftName } from './drafts';
import { IconButton } from './Icon';
import { InlineText, Markdown } from './Markdown';
import { asSeen, fromText, isLineList, isMultiline, toText, type FieldValue, type Shape } from './shapes';
import { t } from './strings';

export interface EditableProps {
  readonly name: DraftName;
  readonly label: string;
  readonly shape: Shape;
  readonly value: FieldValue | undefined;
  /** `was` is the value that the person saw, as the action's `was` takes it. */
  readonly save: (value: string | string[], was: string) => Promise<Change | undefined>;
  readonly required?: boolean | undefined;
  readonly hint?: string | undefined;
  /** Shown in place of the value. */
  readonly children?: ComponentChildren;
}

/** A value that turns into its editor at a click, or by its pencil. */
export function Editable({ name, label, shape, value, save, required, hint, children }: EditableProps) {
  const element = useRef<HTMLDivElement>(null);
  const stored = toText(shape, value);
  const draft = readOnly.value ? undefined : draftOf(name);
  const begin = (): void => beginDraft(name, stored, shape === 'line' ? 'all' : 'end');

  function beginAtClick({ target }: MouseEvent): void {
    const selecting = getSelection()?.isCollapsed === false;
    if (!readOnly.value && !selecting && !(target as Element).closest('a, button, [role=checkbox]')) begin();
  }

  return (
    <div ref={element} class="editable">
      {draft && !draft.aside ? (
        <DraftEditor
          {...{ name, draft, label, stored, required }}
          multiline={isMultiline(shape)}
          hint={hint ?? (isLineList(shape) ? t('onePerLine') : undefined)}
          save={(text, was) => save(fromText(shape, text), asSeen(fromText(shape, was)))}
          onClosed={() => setTimeout(() => element.current?.querySelector<HTMLElement>('.icon-button')?.focus())}
        />
      ) : (
        <div class={readOnly.value ? 'value' : 'value writable'} onClick={beginAtClick}>
          <div class="grow">{children ?? <Shown shape={shape} value={value} />}</div>
          {!readOnly.value && <IconButton icon="edit" label={t('edit', label)} onClick={begin} />}
        </div>
      )}
      {draft?.aside && (
        <div class="buttons small kept-draft">
          <span class="muted">{t('draftKept')}</span>
          <button type="button" class="link" onClick={begin}>
            {t('resumeDraft')}
          </button>
          <button type="button" class="link" onClick={() => setDraft(name, undefined)}>
            {t('discard')}
          </button>
        </div>
      )}
    </div>
  );
}

export const Labelled = ({ label, children }: { readonly label: string; readonly children: ComponentChildren }) => (
  <div class="field" role="group" aria-label={label}>
    <div class="label" aria-hidden="true">
      {label}
    </div>
    <div class="content">{children}</div>
  </div>
);

export const Field = (props: EditableProps) => (
  <Labelled label={props.label}>
    <Editable {...props} />
  </Labelled>
);

export function Shown({ shape, value }: { readonly shape: Shape; readonly value: FieldValue | undefined }) {
  if (!value?.length) return <span class="muted">{t(readOnly.value ? 'notSet' : 'addValue')}</span>;
  if (typeof value === 'string') return shape === 'markdown' ? <Markdown text={value} /> : <InlineText text={value} />;
  if (shape === 'ids') return <InlineText text={value.join(', ')} />;
  if (shape === 'code')
    return (
      <div class="wrap">
        {value.map((item, index) => (
          <code key={index}>{item}</code>
        ))}
      </div>
    );
  return (
    <ul class={value.length > 1 ? 'bullets' : 'plain'}>
      {value.map((item, index) => (
        <li key={index}>
          <InlineText text={item} />
        </li>
      ))}
    </ul>
  );
}
