import { useLayoutEffect, useRef } from 'preact/hooks';
import { handleKeys } from './keys';

interface TextInputProps {
  /** Names the input wherever it is drawn. */
  readonly name: string;
  readonly label: string;
  readonly value: string;
  readonly onInput: (value: string) => void;
  readonly onSubmit?: () => void;
  readonly onCancel?: () => void;
  /** Enter makes a new line, and Ctrl+Enter submits. */
  readonly multiline?: boolean | undefined;
  readonly placeholder?: string | undefined;
  readonly keys?: Readonly<Record<string, () => void>>;
}

/** The input that has the focus, or is to take it when it is next drawn. A card that moves is drawn anew. */
let focused: { name: string; start: number; end: number } | undefined;

document.addEventListener('focusin', ({ target }) => {
  if ((target as HTMLElement).dataset.input !== focused?.name) focused = undefined;
});

export function focusInput(name: string, select: 'all' | 'end' = 'end'): void {
  focused = { name, start: select === 'all' ? 0 : Number.MAX_SAFE_INTEGER, end: Number.MAX_SAFE_INTEGER };
  restoreFocus(document.querySelector(`[data-input="${CSS.escape(name)}"]`));
}

export function releaseInput(name: string): void {
  if (focused?.name === name) focused = undefined;
}

function restoreFocus(input: HTMLTextAreaElement | null): void {
  if (!input || !focused || input.dataset.input !== focused.name || document.activeElement === input) return;
  const { start, end } = focused;
  // Never from the terminal or an editor, where the person has gone on to type.
  if (document.hasFocus()) input.focus();
  input.setSelectionRange(Math.min(start, input.value.length), Math.min(end, input.value.length));
}

/** Always a text area that grows, so that a long title can be seen whole in a narrow sidebar. */
export function TextInput(props: TextInputProps) {
  const { name, label, value, onInput, onSubmit, onCancel, multiline, placeholder, keys } = props;
  const element = useRef<HTMLTextAreaElement>(null);
  const note = ({ currentTarget: input }: { currentTarget: HTMLTextAreaElement }): void => {
    if (document.activeElement === input) focused = { name, start: input.selectionStart, end: input.selectionEnd };
  };
  // On every render, because moving an element within its list also drops its focus.
  useLayoutEffect(() => restoreFocus(element.current));

  return (
    <textarea
      ref={element}
      class={multiline ? 'input multiline' : 'input'}
      rows={multiline ? 3 : 1}
      data-input={name}
      aria-label={label}
      aria-multiline={multiline ?? false}
      placeholder={placeholder}
      spellcheck={false}
      value={value}
      onInput={(event) => {
        note(event);
        const text = event.currentTarget.value;
        onInput(multiline ? text : text.replace(/\s*\n\s*/g, ' '));
      }}
      onBeforeInput={(event) => {
        if (!multiline && event.inputType === 'insertLineBreak') event.preventDefault();
      }}
      onFocus={(event) => focused?.name === name || note(event)}
      onBlur={({ currentTarget: input }) => {
        // If it is still on the page once the render is over, it was the person who left.
        queueMicrotask(() => input.isConnected && document.activeElement !== input && releaseInput(name));
      }}
      onKeyUp={note}
      onPointerUp={note}
      onClick={(event) => event.stopPropagation()}
      onKeyDown={(event) =>
        handleKeys(event, { ...keys, 'Mod+Enter': onSubmit, Enter: multiline ? undefined : onSubmit, Escape: onCancel })
      }
    />
  );
}
