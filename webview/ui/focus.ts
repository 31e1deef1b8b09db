// A record is drawn anew when it moves, and goes when it is deleted. Either would leave the keyboard with nothing.

interface Held {
  readonly view: string | undefined;
  /** The record that had the focus, then those after it, then those before it. */
  readonly keys: readonly string[];
}

const records = (): HTMLElement[] => [...document.querySelectorAll<HTMLElement>('main [data-record]')];
const main = (): HTMLElement | null => document.querySelector('main');

let held: Held | undefined;

function note({ target }: FocusEvent): void {
  const all = records();
  const index = all.findIndex((record) => record.contains(target as Node));
  // A menu, a dialog or a notice is about the record that had the focus before it.
  if (index < 0 && (target as Element).closest('.menu, dialog, .notices') && held) return;
  const near = index < 0 ? [] : [...all.slice(index), ...all.slice(0, index).reverse()];
  held = { view: main()?.dataset.view, keys: near.map(({ dataset }) => dataset.record ?? '') };
}

function restore(): void {
  if (!held || document.activeElement !== document.body || !document.hasFocus()) return;
  const drawn = new Map(records().map((record) => [record.dataset.record, record]));
  const keys = held.view === main()?.dataset.view ? held.keys : [];
  const record = drawn.get(keys.find((key) => drawn.has(key)));
  const stop = record?.querySelector<HTMLElement>('[data-focus]') ?? record ?? main();
  stop?.focus({ preventScroll: true });
}

export function keepFocus(): void {
  document.addEventListener('focusin', note);
  // A click on bare page is the person's own wish to leave.
  document.addEventListener('pointerdown', ({ target }) => {
    if (!(target as Element).closest('.menu, dialog, .notices, [data-record]')) held = undefined;
  });
  new MutationObserver(restore).observe(document.body, { childList: true, subtree: true });
}
