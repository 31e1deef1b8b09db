import type { Candidate } from '../../session/adopt/find';
import type { Adoptable, Inspection } from '../../session/adopt/inspect';
import { describeProblem, type Problem } from '../../store/problem';
import { bullets, label, lines, table } from '../present';

const SHOWN = 5;

export interface Found extends Adoptable {
  readonly noun: string;
  readonly statuses: Readonly<Record<string, number>>;
  readonly first: readonly { readonly id: string; readonly title: string }[];
  readonly problems: readonly Problem[];
}

export function summarise({ records, unrecognised, ...found }: Inspection): Found {
  const statuses: Record<string, number> = {};
  // A step's status is free text.
  for (const record of found.kind === 'steps' ? [] : records)
    if ('status' in record && typeof record.status === 'string')
      statuses[record.status] = (statuses[record.status] ?? 0) + 1;
  return { ...found, statuses, first: records.slice(0, SHOWN).map(({ id, title }) => ({ id, title })) };
}

export function foundText({ path, noun, count, dialect, statuses, first, problems }: Found): string {
  const nouns = count === 1 ? noun : noun.replace(/y$/, 'ie') + 's';
  const counts = Object.entries(statuses).map(([status, number]) => `${number} ${status}`);
  return lines(
    `${path}: ${count} ${nouns} (${dialect})${counts.length > 0 ? `: ${counts.join(', ')}` : ''}.`,
    ...first.map((record) => `  ${label(record)}`),
    count > first.length && `  and ${count - first.length} more`,
    bullets('Problems', problems.map(describeProblem)),
  );
}

export function candidatesText(candidates: readonly Candidate[]): string {
  if (candidates.length === 0)
    return 'Nothing to adopt was found in the usual places. Run "carryover adopt PATH" to name a file.';
  const rows = candidates.map(({ path, kind, count, dialect, tool, active, importable }) => [
    path,
    kind,
    String(count),
    `${tool ?? dialect}${active ? ', active' : ''}${importable ? ', to import' : ''}`,
  ]);
  const orImport = candidates.some(({ importable }) => importable) ? ', or "carryover import PATH" to copy it' : '';
  return lines(table(rows), `Run "carryover adopt PATH" to use one${orImport}.`);
}
