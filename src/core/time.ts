const pad = (value: number | string): string => String(value).padStart(2, '0');

/** Local time to the minute, as every document writes it. */
export function formatMinute(time: Date): string {
  const day = `${time.getFullYear()}-${pad(time.getMonth() + 1)}-${pad(time.getDate())}`;
  return `${day} ${pad(time.getHours())}:${pad(time.getMinutes())}`;
}

const YEAR_FIRST =
  /(?<!\d)(\d{4})(?:[-/.]|년) ?(\d{1,2})(?:[-/.]|월) ?(\d{1,2})(?!\d)일?(?:[.,]?[ T_]{1,3}(\d{1,2}):(\d{2}))?/;

/** The first date in the text as `YYYY-MM-DD` or `YYYY-MM-DD HH:MM`, which sort as text. */
export function findDate(text: string): string | undefined {
  const [, year, month = '', day = '', hour, minute] = YEAR_FIRST.exec(text.normalize('NFC')) ?? [];
  if (!year || Number(month) > 12 || Number(day) > 31) return undefined;
  const date = `${year}-${pad(month)}-${pad(day)}`;
  return hour && minute ? `${date} ${pad(hour)}:${minute}` : date;
}
