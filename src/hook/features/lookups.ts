import { allRules } from '../../core/guards/ruleList';
import { lookedUpMark } from '../guards/recall';
import type { Feature } from '../turn';

const RECORD_FILE = /(?:FAILURES|DECISIONS)\.md|[\\/]decisions[\\/]/;
const PRINTING = /\bcarryover\b.*\b(?:brief|show|list|search)\b/;
const ID = /[A-Za-z]+[-.]\w+/g;
const SCANNED = 50_000;

/** Notes the records that the agent has looked up by itself, so that no edit is held back for them. */
export const noteLookups: Feature = (turn) => {
  const { kind, tool, result } = turn.event;
  if (kind !== 'after-tool' || !tool || turn.isolated) return;
  const opened = [...(tool.reads ?? []), ...(tool.writes ?? []).map(({ path }) => path)].filter((file) =>
    RECORD_FILE.test(file),
  );
  const command = tool.command ?? '';
  const printsRecords = (command.includes('carryover') && PRINTING.test(command)) || RECORD_FILE.test(command);
  if ((opened.length === 0 && !printsRecords) || turn.digest.paths === '') return;

  const written = (tool.writes ?? []).map(({ added }) => added);
  const text = [...opened, ...(opened.length > 0 ? written : []), printsRecords ? (result?.().output ?? '') : ''].join(
    '\n',
  );
  const ids = new Set(text.slice(0, SCANNED).match(ID));
  const readsFailures = tool.reads?.some((file) => file.endsWith('FAILURES.md')) === true;
  for (const { id, paths } of allRules(turn.digest.decisions)) if (paths && ids.has(id)) turn.once(lookedUpMark(id));
  for (const { id, paths } of allRules(turn.digest.failures))
    if (paths && (readsFailures || ids.has(id))) turn.once(lookedUpMark(id));
};
