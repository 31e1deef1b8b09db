import { applyEdits } from '../../markdown/edits';
import {
  frontMatterLines,
  listValue,
  readFrontMatter,
  setFrontMatter,
  textValue,
  type FrontMatterValue,
} from '../../markdown/frontMatter';
import { plainSpaces } from '../../markdown/inline';
import { assertWithinLimits, scan, type Page } from '../../markdown/page';
import { Refusal } from '../../refusal';
import { findDate } from '../../time';
import { bodyStart } from '../detailFile';
import { fieldLines, headingStyle, setFields, styleOf } from '../fieldEdits';
import { fieldValues, findFields, YES, type FieldValue } from '../fields';
import { headingSource } from '../headingDialect';
import { wordKey, type Language } from '../words';
import { DECISION_FIELDS, FRONT_MATTER_KEYS, LIST_KEYS, SECTION_KEYS, type DecisionFields } from './fields';

type Key = keyof DecisionFields;

const fieldsOf = (page: Page) => findFields(page, DECISION_FIELDS, bodyStart(page), page.lines.length);

/** The front matter wins over a field of the same meaning in the text. */
export function readDecisionDetail(page: Page): DecisionFields {
  const { data } = readFrontMatter(page);
  const values: Partial<Record<Key, FieldValue>> = fieldValues(page, DECISION_FIELDS, fieldsOf(page));
  for (const key of FRONT_MATTER_KEYS) {
    const { shape } = DECISION_FIELDS.specs[key];
    const text = textValue(data[key]);
    const value = shape === 'text' ? text : shape === 'flag' ? YES.has(wordKey(text ?? '')) : listValue(data[key]);
    if (value === true || (value && value.length > 0)) values[key] = value;
  }
  const fields = values as DecisionFields;
  const date = findDate(fields.date ?? '');
  return date ? { ...fields, date } : fields;
}

/** Every section is there, filled or not, as a prompt for whoever opens the file. */
export function decisionDetailText(id: string, title: string, fields: DecisionFields, language: Language): string {
  const style = headingStyle(language, 2);
  const sections = SECTION_KEYS.flatMap((key) =>
    fields[key]
      ? fieldLines(DECISION_FIELDS, { [key]: fields[key] }, style)
      : ['', `## ${DECISION_FIELDS.specs[key][language]}`],
  );
  const frontMatter = frontMatterLines({ id, ...frontMatterValues(fields, FRONT_MATTER_KEYS) });
  return [
    ...frontMatter,
    `# ${headingSource(title)}`,
    ...sections,
    ...LIST_KEYS.flatMap((key) => fieldLines(DECISION_FIELDS, { [key]: fields[key] }, style)),
    '',
  ].join('\n');
}

/** Each field is changed where it stands. A new short one goes in the front matter, and a new long one at the end. */
export function changeDecisionDetail(text: string, patch: DecisionFields, language: Language): string {
  let page = scan(text);
  const fields = fieldsOf(page);
  const { data } = readFrontMatter(page);
  const forFrontMatter = FRONT_MATTER_KEYS.filter(
    (key) => patch[key] !== undefined && (key in data || !fields.some((field) => field.key === key)),
  );
  const inText = { ...patch, ...Object.fromEntries(forFrontMatter.map((key) => [key, undefined])) };
  const last = page.lines.findLast((line) => line.kind !== 'blank');
  const style = { ...styleOf(page, fields, headingStyle(language, 2)), spaced: true };
  if (last) page = scan(applyEdits(text, setFields(page, DECISION_FIELDS, fields, inText, style, last)));
  assertWithinLimits(page);
  if (forFrontMatter.length > 0)
    page = scan(applyEdits(page.text, setFrontMatter(page, frontMatterValues(patch, forFrontMatter))));
  assertReadsBack(page, {
    ...readDecisionDetail(scan(text)),
    ...Object.fromEntries(Object.entries<unknown>(patch).filter(([, value]) => value !== undefined)),
  });
  return page.text;
}

export function frontMatterValues(
  fields: DecisionFields,
  keys: readonly Key[],
): Record<string, FrontMatterValue | undefined> {
  return Object.fromEntries(
    keys.map((key) => [
      key,
      key === 'supersedes' && fields.supersedes?.length === 1 ? fields.supersedes[0] : fields[key],
    ]),
  );
}

function assertReadsBack(page: Page, expected: DecisionFields): void {
  assertWithinLimits(page);
  const read = readDecisionDetail(page);
  const comparable = (value: FieldValue | undefined): string =>
    value ? plainSpaces(String(value)).replace(/(?<![ \t])[ \t]+$/gm, '') : '';
  const wrong = (Object.keys(expected) as Key[]).find((key) => comparable(read[key]) !== comparable(expected[key]));
  if (wrong)
    throw new Refusal(
      'unsafe-edit',
      `The decision's ${wrong} would not read back as given.`,
      'Nothing was changed. Reword it, or edit the file by hand.',
    );
}
