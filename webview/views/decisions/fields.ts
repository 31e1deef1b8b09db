import type { SliceRow } from '../../../src/extension/dashboard/slices';
import type { RecordField, RecordType } from '../../records/recordType';
import { t as common } from '../../ui/strings';
import { t } from './strings';

export type Decision = SliceRow<'decisions'>;

export const DECISION: RecordType = { view: 'decisions', document: 'decisions', noun: 'decision' };

export const DECISION_FIELDS: readonly RecordField<Decision, 'decision'>[] = [
  { key: 'context', label: t('context'), shape: 'markdown', of: (d) => d.context },
  { key: 'alternatives', label: t('alternatives'), shape: 'markdown', of: (d) => d.alternatives },
  { key: 'decision', label: t('decision'), shape: 'markdown', of: (d) => d.decision },
  { key: 'why', label: t('why'), shape: 'markdown', of: (d) => d.why, summary: true },
  { key: 'impact', label: t('impact'), shape: 'markdown', of: (d) => d.impact },
  { key: 'path', label: common('paths'), shape: 'code', of: (d) => d.paths },
  { key: 'avoid', label: common('avoid'), shape: 'code', of: (d) => d.avoid },
  { key: 'forbid', label: t('forbid'), shape: 'code', of: (d) => d.forbid, summary: true },
  { key: 'guard', label: t('guard'), shape: 'ids', of: (d) => d.guard, summary: true },
  { key: 'ticket', label: common('tickets'), shape: 'ids', of: (d) => d.tickets },
  { key: 'link', label: t('links'), shape: 'lines', of: (d) => d.links },
  {
    key: 'supersedes',
    label: t('supersedes'),
    shape: 'ids',
    of: (d) => d.supersedes,
    placeholder: t('supersedesHint'),
  },
  { key: 'date', label: t('date'), shape: 'line', of: (d) => d.date },
];
