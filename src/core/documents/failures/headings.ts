import { readInline } from '../../markdown/inline';
import { findDate } from '../../time';
import { bulletStyle } from '../fieldEdits';
import { fieldTable, fieldValues, findFields } from '../fields';
import { headingDialect } from '../headingDialect';
import { WEIGHT } from '../weights';
import { FAILURE_FIELDS, type FailureEntry } from './failure';
import { ATTEMPT_LABEL, failureSections } from './find';

/** What stands in for the reason, the best first, where a file gives none. */
const SYMPTOMS = fieldTable({
  problem: { shape: 'text', en: 'Problem', ko: '문제', also: ['Issue', 'Error', 'Symptom', '증상', '오류'] },
  result: { shape: 'text', en: 'Result', ko: '결과', also: ['Outcome'] },
});

/** `## F-001 What was tried`, then a bullet per field: our own form. Also `## Attempt 2: …`, with fields of any style. */
export const headings = headingDialect<FailureEntry, keyof typeof FAILURE_FIELDS.specs>({
  name: 'headings',
  idPrefix: 'F',
  fields: FAILURE_FIELDS,
  select: failureSections,
  weight: WEIGHT.certain,
  defaultStyle: (language) => bulletStyle(language),
  complete(entry, { heading, end }, page) {
    const symptoms = entry.why ? {} : fieldValues(page, SYMPTOMS, findFields(page, SYMPTOMS, heading.index + 1, end));
    const why = symptoms.problem ?? symptoms.result;
    const date = entry.seen ? undefined : findDate(heading.content);
    return { ...entry, ...(typeof why === 'string' && { why }), ...(date && { seen: [date] }) };
  },
  retitle(page, title) {
    const labels = failureSections(page).flatMap(({ heading }) =>
      ATTEMPT_LABEL.test(readInline(heading.content)) ? [readInline(heading.content)] : [],
    );
    const [, word, separator] = /^(\D+)[\d-]+(\s?[:.–—-]\s)/.exec(labels.at(-1) ?? '') ?? [];
    const highest = labels.reduce((most, label) => Math.max(most, Number(/\d+/.exec(label)?.[0])), 0);
    return word && separator && !ATTEMPT_LABEL.test(title) ? `${word}${highest + 1}${separator}${title}` : title;
  },
});
