import { slugOf } from './detailName';

const DATED = /(?<!\d)(20\d{2})-?(0\d|1[0-2])-?([0-3]\d)(?:[-_]([0-2]\d)([0-5]\d))?(?!\d)/;
const NUMBERED = /^((?:[A-Za-z]+[-_]?)?)(\d{1,6})(?!\d)([-_ .]?)/;

/** What the name of a file that is one record says: `0007-use-sqlite.md`, `ADR-7_sqlite.md`, `20260109-sqlite.md`. */
export function nameOfRecordFile(fileName: string): { id?: string; title: string; date?: string } {
  const stem = fileName.normalize('NFC').replace(/\.md$/i, '');
  const [dated, year = '', month = '', day = '', hour, minute = ''] = DATED.exec(stem) ?? [];
  const [numbered = '', prefix = '', digits] = dated ? [] : (NUMBERED.exec(stem) ?? []);
  const rest = dated ? stem.slice(stem.indexOf(dated) + dated.length) : stem.slice(numbered.length);
  return {
    ...(digits && { id: prefix + digits }),
    title: rest.replace(/[-_]+/g, ' ').trim() || stem,
    ...(dated && { date: `${year}-${month}-${day}${hour ? ` ${hour}:${minute}` : ''}` }),
  };
}

/** The name of a new file beside `sample`, with this number or day in the place of its own. */
export function nextRecordFileName(sample: string, title: string, number: string, day: string): string {
  const slug = slugOf(title) || 'decision';
  const dated = DATED.exec(sample);
  if (dated)
    return `${sample.slice(0, dated.index)}${dated[0].charAt(4) === '-' ? day : day.replaceAll('-', '')}-${slug}.md`;
  const [, prefix = '', digits, separator] = NUMBERED.exec(sample) ?? [];
  return digits
    ? `${prefix}${number.replace(/^0+(?=\d)/, '').padStart(digits.length, '0')}${separator === '_' ? '_' : '-'}${slug}.md`
    : `${slug}.md`;
}
