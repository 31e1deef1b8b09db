import { readInline } from '../../markdown/inline';
import type { Page } from '../../markdown/page';
import { Refusal } from '../../refusal';
import { findDate } from '../../time';
import { bodyStart, titleLine } from '../detailFile';
import type { Dialect } from '../dialect';
import { headingStyle, setFields, styleOf } from '../fieldEdits';
import { fieldValues, findFields } from '../fields';
import { WEIGHT } from '../weights';
import { freeNotes, hasFields, labelledDate } from './datedHeadings';
import { PROGRESS_FIELDS, type ProgressEntry } from './progress';

const fieldsOf = (page: Page) => findFields(page, PROGRESS_FIELDS, bodyStart(page), page.lines.length);
const dateOf = (page: Page): string | undefined =>
  findDate(titleLine(page)?.content ?? '') ?? labelledDate(page, bodyStart(page), page.lines.length);

/** The whole file is one entry: a handoff, a status page, a `CONTEXT-0001.md`. */
export const snapshot: Dialect<ProgressEntry> = {
  name: 'snapshot',
  detect: (page) => ((dateOf(page) ?? fieldsOf(page)[0]) ? WEIGHT.possible : 0),

  read(page) {
    const last = page.lines.findLast((line) => line.kind !== 'blank');
    const [date, fields] = [dateOf(page), fieldValues(page, PROGRESS_FIELDS, fieldsOf(page))];
    const notes = hasFields(fields) ? [] : freeNotes(page, bodyStart(page), page.lines.length);
    const entry = {
      title: readInline(titleLine(page)?.content ?? ''),
      ...(date && { date }),
      ...fields,
      ...(notes.length > 0 && { notes }),
    };
    return { entries: last ? [{ ...entry, line: 1, lastLine: last.index + 1 } as ProgressEntry] : [] };
  },

  add() {
    throw new Refusal(
      'unsafe-edit',
      'This file is one snapshot and not a log, so it cannot take another entry.',
      'Change it with "carryover progress edit", or give its entry a dated heading of level 2.',
    );
  },

  change(page, _entry, patch, language) {
    const last = page.lines.findLast((line) => line.kind !== 'blank');
    const style = styleOf(page, fieldsOf(page), headingStyle(language, 2));
    return last ? setFields(page, PROGRESS_FIELDS, fieldsOf(page), patch, style, last) : [];
  },
};
