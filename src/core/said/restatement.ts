import { linesBytes } from '../briefing/fit';
import { quote } from '../briefing/quote';
import { byteLength } from '../text';
import { rulesAmong } from './block';
import { choose, excerptsOf, listItem } from './choose';
import type { Ranked } from './rank';

export const RESTATED_BYTES = 500;
const RESTATING = "Carryover: the user's rules still hold (not new requests; the later wins):";

/** As many of the filed rules as fit, from the first on, and then the likeliest rules among the sentences. Empty if there are none. */
export function restatement(filed: readonly string[], sentences: readonly Ranked[]): string {
  const room = RESTATED_BYTES - byteLength(RESTATING);
  const titles = filed.map((title) => `- ${quote(title, 160)}`);
  // Words that nobody filed have only this to keep them alive, so they get half however many decisions there are.
  const said = excerptsOf(choose(rulesAmong(sentences), Math.max(room / 2, room - linesBytes(titles)))).map(listItem);
  const lines = [...said];
  for (const title of titles) if (linesBytes([title, ...lines]) <= room) lines.unshift(title);
  return lines.length > 0 ? [RESTATING, ...lines].join('\n') : '';
}
