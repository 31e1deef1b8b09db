// These run inside the editor's page or the dashboard's frame.
/* global window, document, MutationObserver, requestAnimationFrame */

/** From the editor's page, frame by frame: a webview's own document is replaced while it loads. */
export function noteFirstCard() {
  if (window !== window.top) return;
  const hasCard = (page) =>
    [...(page?.querySelectorAll('iframe') ?? [])].some(
      ({ contentDocument: inner }) => inner?.querySelector('.card') || hasCard(inner),
    );
  const look = () => (hasCard(document) ? (window.firstCardAt = Date.now()) : requestAnimationFrame(look));
  window.firstCardAt = undefined;
  look();
}

/** The last press is the one on the command's row. */
export function noteNextClick() {
  window.addEventListener('pointerdown', () => (window.clickedAt = Date.now()), true);
}

export function watchForText([id, text]) {
  window.textDrawn = new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error(`"${text}" never reached the board.`)), 20_000);
    const observer = new MutationObserver(() => {
      if (!document.querySelector(`[data-record="${id}"]`)?.textContent.includes(text)) return;
      observer.disconnect();
      clearTimeout(timer);
      requestAnimationFrame(() => resolve(Date.now()));
    });
    observer.observe(document.body, { childList: true, characterData: true, subtree: true });
  });
}

/** 40 px a frame, turning round at either end. A gap is a frame in which the cards do not fill the column. */
export async function scrollToDo() {
  const list = document.querySelector('.column .scroller');
  const frames = [];
  let [step, gaps, last] = [40, 0, await new Promise(requestAnimationFrame)];
  while (frames.length < 300) {
    const before = list.scrollTop;
    list.scrollTop += step;
    if (list.scrollTop === before) step = -step;
    const now = await new Promise(requestAnimationFrame);
    frames.push(now - last);
    last = now;
    const { top, bottom } = list.getBoundingClientRect();
    const rows = [...list.querySelectorAll('[data-index]')].map((row) => row.getBoundingClientRect());
    const isCovered = (y) => rows.some((row) => row.top <= y + 1 && row.bottom >= y - 1);
    if (!isCovered(top + 2) || !isCovered(bottom - 2)) gaps++;
  }
  return { frames, gaps, cards: document.querySelectorAll('.card').length };
}
