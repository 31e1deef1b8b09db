/** While Hangul is being composed, Enter and Escape belong to the input method. Safari tells only by the key code. */
const isComposing = (event: KeyboardEvent): boolean =>
  event.isComposing || (event as { keyCode: number }).keyCode === 229;

export const isTyping = ({ target }: Event): boolean =>
  target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;

/** Such as `Alt+ArrowUp`. `Mod` is Ctrl, or Cmd on macOS. */
function chordOf({ ctrlKey, metaKey, altKey, shiftKey, key, code }: KeyboardEvent): string {
  // With a Korean layout the Z key reports "ㅋ".
  const name = /^\p{Script=Hangul}$|^Process$/u.test(key) ? code.replace('Key', '').toLowerCase() : key;
  const shifted = shiftKey && name.length > 1;
  return `${ctrlKey || metaKey ? 'Mod+' : ''}${altKey ? 'Alt+' : ''}${shifted ? 'Shift+' : ''}${name}`;
}

/** Runs the handler for the pressed keys, if there is one, and keeps them from the editor's own shortcuts. */
export function handleKeys(event: KeyboardEvent, handlers: Readonly<Record<string, (() => void) | undefined>>): void {
  const handler = isComposing(event) ? undefined : handlers[chordOf(event)];
  if (!handler) return;
  event.preventDefault();
  event.stopPropagation();
  handler();
}
