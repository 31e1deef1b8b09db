import { applyEdits, insertBlock, type Edit } from '../../markdown/edits';
import { frontMatterLines, readFrontMatter, setFrontMatter, textValue } from '../../markdown/frontMatter';
import { readInline } from '../../markdown/inline';
import { sectionsOf } from '../../markdown/outline';
import { scan, type Line, type Page } from '../../markdown/page';
import { Refusal } from '../../refusal';
import { shorten } from '../../text';
import { bodyStart, titleLine } from '../detailFile';
import type { Dialect, Draft } from '../dialect';
import { fieldLines, headingStyle, styleOf } from '../fieldEdits';
import { findFields } from '../fields';
import { unknownStatus } from '../forms/blockKind';
import { headingSource, idSource, renameEdits } from '../headingDialect';
import { leadingId } from '../ids';
import { findStatusField, STATUS_LABEL } from '../status/field';
import { readStatusValue, replaceValue, wordFor } from '../status/value';
import type { Language } from '../words';
import type { DecisionEntry, DecisionStatus } from './decision';
import { changeDecisionDetail, frontMatterValues, readDecisionDetail } from './detail';
import { DECISION, isReplaced, tidy } from './dialects';
import { DECISION_FIELDS, FRONT_MATTER_KEYS } from './fields';
import { decisionHeadings } from './find';
import { DECISION_STATUS } from './words';

const fieldsOf = (page: Page) => findFields(page, DECISION_FIELDS, bodyStart(page), page.lines.length);
const statusField = (page: Page) => findStatusField(page, DECISION_STATUS, 0, page.lines.length, 2);
const ownId = (title: Line | undefined) => {
  const id = title && leadingId(title.content);
  return id?.shape === 'short' && !/^(?:AD|D)/.test(id.id) ? undefined : id;
};

/** An ADR or MADR file: a title, a status in the front matter or the text, and a section per field. */
export const wholeFile: Dialect<DecisionEntry> = {
  name: 'one per file',

  detect(page) {
    const title = titleLine(page);
    const parts = sectionsOf(page).filter(({ parent, heading }) => parent?.heading === title && heading !== title);
    const keys =
      parts.length > 0
        ? parts.map(({ heading }) => DECISION_FIELDS.keyOf(heading.content))
        : fieldsOf(page).map(({ key, first }) => first.indent === 0 && key);
    const isOne =
      keys.filter((key) => key === 'decision').length === 1 &&
      (keys.includes('context') || keys.includes('why') || keys.includes('impact'));
    const isLog = decisionHeadings(page).items.some(
      ({ first }) => first !== title && leadingId(first.content)?.shape === 'sure',
    );
    return isOne && !isLog ? Infinity : 0;
  },

  read(page) {
    const last = page.lines.findLast((line) => line.kind !== 'blank');
    if (!last) return { entries: [] };
    const { data } = readFrontMatter(page);
    const [heading, fields, field] = [titleLine(page), readDecisionDetail(page), statusField(page)];
    const id = ownId(heading);
    const source = textValue(data.status) ?? field?.source;
    const value = source === undefined ? undefined : readStatusValue(source, DECISION_STATUS, true);
    const title = heading
      ? readInline(heading.content.slice(id?.titleStart))
      : (textValue(data.title) ?? shorten(fields.decision?.split('\n')[0] ?? '', 200));
    const entry = tidy({
      ...(id && { id: id.id }),
      title,
      status: isReplaced(page, 0, page.lines.length, true)
        ? 'superseded'
        : (value?.status ?? (source ? DECISION.unreadable : DECISION.unsaid)),
      ...fields,
      line: 1,
      lastLine: last.index + 1,
    });
    return {
      entries: [entry],
      problems: source && !value ? [unknownStatus(field?.line ?? page.lines[0] ?? last, source, entry)] : [],
    };
  },

  add() {
    throw new Refusal(
      'unsafe-edit',
      'This file is one decision, so it cannot take another.',
      'Adopt its folder instead.',
    );
  },

  change(page, entry, { id, title, status, ...fields }, language) {
    const heading = titleLine(page);
    const renames = heading
      ? renameEdits(heading, { ...entry, id: ownId(heading)?.id }, { id, title }, headingSource)
      : title
        ? setFrontMatter(page, { title })
        : [];
    let text = applyEdits(page.text, renames);
    if (status) text = applyEdits(text, statusEdits(scan(text), status, language));
    if (Object.keys(fields).length > 0) text = changeDecisionDetail(text, fields, language);
    return [{ start: 0, end: page.text.length, text }];
  },
};

function statusWord(model: Page, status: DecisionStatus, language: Language): string {
  const source = textValue(readFrontMatter(model).data.status) ?? statusField(model)?.source ?? '';
  const sample = readStatusValue(source, DECISION_STATUS, true);
  return wordFor(status, sample ? [sample] : [], DECISION_STATUS, language);
}

function statusEdits(page: Page, status: DecisionStatus, fallback: Language): Edit[] {
  const { language } = styleOf(page, fieldsOf(page), headingStyle(fallback, 2));
  const [word, field] = [statusWord(page, status, language), statusField(page)];
  const inFrontMatter = 'status' in readFrontMatter(page).data || (!field && page.lines[0]?.kind === 'frontMatter');
  const edits = inFrontMatter ? setFrontMatter(page, { status: word }) : [];
  if (field?.value) return [...edits, replaceValue(field.value, field.offset, word, undefined, DECISION_STATUS)];
  if (field) return [...edits, { start: field.offset, end: field.offset, text: `${word} · ` }];
  return inFrontMatter
    ? edits
    : [insertBlock(page, page.lines[bodyStart(page) - 1], [`${STATUS_LABEL[language]}: ${word}`])];
}

/** A new file in the form of `model`, its neighbour: the same title pattern, place for the status, and labels. */
export function wholeFileText(model: Page, draft: Draft<DecisionEntry>, fallback: Language): string {
  const fields = fieldsOf(model);
  const isLong = ({ key }: { key: string }): boolean => !(FRONT_MATTER_KEYS as readonly string[]).includes(key);
  const long = { ...styleOf(model, fields.filter(isLong), headingStyle(fallback, 2)), spaced: true };
  const { language } = long;
  const short = styleOf(
    model,
    fields.filter((field) => !isLong(field) && field.first.kind !== 'heading'),
    { ...long, before: '- ', after: ': ', spaced: false },
  );
  const [word, field, heading] = [statusWord(model, draft.status, language), statusField(model), titleLine(model)];
  const title = `# ${ownId(heading) ? idSource(draft, heading) : ''}${headingSource(draft.title)}`;
  const pick = (wanted: boolean) =>
    Object.fromEntries(Object.entries(draft).filter(([key]) => isLong({ key }) === wanted));
  const sections = fieldLines(DECISION_FIELDS, pick(true), long);
  if (model.lines[0]?.kind === 'frontMatter' && !field)
    return [
      ...frontMatterLines({ status: word, ...frontMatterValues(draft, FRONT_MATTER_KEYS) }),
      title,
      ...sections,
      '',
    ].join(model.eol);

  const label = field && model.text.slice(field.line.start, field.offset);
  const ownLine =
    field?.label === field?.line && label && /^[^|]*[:：](?:\*\*)?\s*$/.test(label) && label.split('**').length !== 2;
  const status = ownLine
    ? [label + word]
    : field?.label.kind === 'heading'
      ? [field.label.text, '', word]
      : [`${STATUS_LABEL[language]}: ${word}`];
  const blocks = [[title], fieldLines(DECISION_FIELDS, pick(false), { ...short, spaced: false }), status].filter(
    (lines) => lines.length > 0,
  );
  return [blocks.map((lines) => lines.join(model.eol)).join(model.eol + model.eol), ...sections, ''].join(model.eol);
}
