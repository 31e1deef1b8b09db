import type { DecisionFields } from '../../../src/core/documents/decisions/fields';
import type { SliceRow } from '../../../src/extension/dashboard/slices';
import type { RecordField, RecordType } from '../../records/recordType';
import { t as common } from '../../ui/strings';
import { t } from './strings';

export type Decision = SliceRow<'decisions'>;

export const DECISION: RecordType = { view: 'decisions', document: 'decisions', noun: 'decision' };

/** The card shows these as tags or as a quotation, and they are not typed. */
type Apart = 'by' | 'pinned' | 'from' | 'quote';

/** In the order in which they are shown. `key` is the name that `decision edit` gives the field. */
const FIELDS: Record<Exclude<keyof DecisionFields, Apart>, Omit<RecordField<Decision, 'decision'>, 'of'>> = {
  context: { key: 'context', label: t('context'), shape: 'markdown' },
  alternatives: { key: 'alternatives', label: t('alternatives'), shape: 'markdown' },
  decision: { key: 'decision', label: t('decision'), shape: 'markdown' },
  why: { key: 'why', label: t('why'), shape: 'markdown', summary: true },
  impact: { key: 'impact', label: t('impact'), shape: 'markdown' },
  paths: { key: 'path', label: common('paths'), shape: 'code' },
  avoid: { key: 'avoid', label: common('avoid'), shape: 'code' },
  forbid: { key: 'forbid', label: t('forbid'), shape: 'code', summary: true },
  guard: { key: 'guard', label: t('guard'), shape: 'ids', summary: true },
  tickets: { key: 'ticket', label: common('tickets'), shape: 'ids' },
  links: { key: 'link', label: t('links'), shape: 'lines' },
  supersedes: { key: 'supersedes', label: t('supersedes'), shape: 'ids', placeholder: t('supersedesHint') },
  date: { key: 'date', label: t('date'), shape: 'line' },
};

export const DECISION_FIELDS: readonly RecordField<Decision, 'decision'>[] = (
  Object.keys(FIELDS) as (keyof typeof FIELDS)[]
).map((name) => ({ ...FIELDS[name], of: (decision) => decision[name] }));
