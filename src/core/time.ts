const pad = (value: number | string): string => String(value).padStart(2, '0');

/** Local time to the minute, as every document writes it. */
export function formatMinute(time: Date): string {
  const day = `${time.getFullYear()}-${pad(time.getMonth() + 1)}-${pad(time.getDate())}`;
  return `${day} ${pad(time.getHours())}:${pad(time.getMinutes())}`;
}

const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];
const MONTH = String.raw`(?<![a-z])(?<month>(?:${MONTHS.join('|')})(?:uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?)\.?`;
const DAY = String.raw`(?<!\d)(?<day>\d{1,2})(?:st|nd|rd|th)?`;
const TIME = String.raw`(?!\d)일?(?:[.,]?[ T_]{1,3}(?<hour>\d{1,2}):(?<minute>\d{2})(?::\d{2})?(?: ?(?<half>[ap])m\b)?)?`;

/** `01/02/2026` is left out: nothing says which is the month. */
const DATE_FORMS = [
  String.raw`(?<!\d)(?<year>\d{4})(?:[-/.]|년) ?(?<month>\d{1,2})(?:[-/.]|월) ?(?<day>\d{1,2})`,
  String.raw`${MONTH} ${DAY},? (?<year>\d{4})`,
  String.raw`${DAY} ${MONTH},? (?<year>\d{4})`,
].map((form) => new RegExp(form + TIME, 'i'));

/** As we write it. The other forms take milliseconds to compile. */
const OWN_FORM = /^\d{4}-(?:0[1-9]|1[0-2])-(?:[0-2]\d|3[01])(?: \d\d:\d\d)?$/;

function matchDate(text: string): { date: string; start: number; end: number } | undefined {
  if (!/\d{4}/.test(text)) return undefined;
  for (const form of DATE_FORMS) {
    const match = form.exec(text);
    const { year, month = '', day = '', hour, minute, half } = match?.groups ?? {};
    const number = Number(month) || MONTHS.indexOf(month.slice(0, 3).toLowerCase()) + 1;
    if (!match || !year || number < 1 || number > 12 || Number(day) > 31) continue;
    const hours = half ? (Number(hour) % 12) + (half.toLowerCase() === 'p' ? 12 : 0) : Number(hour);
    const date = `${year}-${pad(number)}-${pad(day)}${minute ? ` ${pad(hours)}:${minute}` : ''}`;
    return { date, start: match.index, end: match.index + match[0].length };
  }
  return undefined;
}

/** The first date in the text as `YYYY-MM-DD` or `YYYY-MM-DD HH:MM`, which sort as text. */
export const findDate = (text: string): string | undefined =>
  OWN_FORM.test(text) ? text : matchDate(text.normalize('NFC'))?.date;

/** As `findDate`, for what a person types: only a day and a time that exist, so not February 31st. */
export function findRealDate(text: string): string | undefined {
  const date = findDate(text);
  if (date === undefined) return undefined;
  const iso = `${date.slice(0, 10)}T${date.slice(11) || '00:00'}`;
  return (new Date(`${iso}Z`).toJSON() as string | null)?.startsWith(iso) ? date : undefined;
}

/** A date that opens the source, and its length with the brackets and the separator after it. */
export function leadingDate(source: string): { date: string; length: number } | undefined {
  const match = matchDate(source.slice(0, 48));
  if (!match || !/^[[(*_`]*$/.test(source.slice(0, match.start))) return undefined;
  const closing = /^(?:Z| UTC(?=[\])*:]))?[\])*_`:.]*(?:\s+(?:[-–—·:|]\s+)?|$)/.exec(source.slice(match.end));
  return closing ? { date: match.date, length: match.end + closing[0].length } : undefined;
}

/** The date of a heading that opens with one, whatever icon stands before it. */
export const bareDate = (heading: string): string | undefined =>
  leadingDate(heading.normalize('NFC').replace(/^[^\p{L}\p{N}]+/u, ''))?.date;
