import type { Change } from '../../core/briefing/hashes';
import { splitKey } from '../../core/briefing/keys';
import { linesOf, untouchedHash } from '../../core/capture/untouchedLines';
import { mentions } from '../../core/documents/ids';
import type { FileWrite } from '../../core/tools/call';
import type { SessionReader } from '../../session/reader';
import type { SteeredState } from '../../session/steering/hashes';
import { locateDocument } from '../../store/documents/locate';
import { relativePath, resolveName } from '../../store/files/disk';
import { planFile } from '../../store/layout';
import { contentOf } from '../../store/state/changedFiles';
import type { Turn } from '../turn';

/** The index alone holds these. */
const INDEX_FIELDS = ['title', 'status'];

type Values = Readonly<Record<string, unknown>> & { readonly file: string; readonly detailFile?: string | undefined };

/** Less the changes that the agent's own edit of a store file explains. In doubt a change is told. */
export function withoutStoreFileEdits(
  { use, start, reader: session }: Turn,
  changes: readonly Change[],
  now: SteeredState,
): Change[] {
  const { storeWrites: writes } = use;
  if (writes.length === 0) return [...changes];
  const asExpected = Object.entries(start?.rests ?? {}).flatMap(([file, expected]) => {
    const content = contentOf(resolveName(session.workspace.root, file))?.toString() ?? '';
    const edits = writes.filter(({ path }) => path === file);
    return untouchedHash(content, edits) === expected ? [file] : [];
  });
  return changes.filter((change) => {
    const values = valuesOf(session, change, now);
    const { file, detailFile = file } = values;
    const homes =
      change.type === 'changed'
        ? change.fields.map((field) => (INDEX_FIELDS.includes(field) ? file : detailFile))
        : [file];
    const edits = writes.filter(({ path }) => path === file || path === detailFile);
    return !homes.every((home) => asExpected.includes(home)) && !isSpeltOut(edits, change, values);
  });
}

/** The record as it is now. Of one that is gone, only its file. */
function valuesOf(session: SessionReader, { key }: Change, now: SteeredState): Values {
  const [kind, id] = splitKey(key);
  const relative = (file: string): string => relativePath(session.workspace.root, file);
  if (kind === 'plan') return { ...now.plan, file: relative(planFile(session)) };
  if (kind === 'description') {
    const ticket = now.tickets.find((other) => other.id === id);
    const file = ticket && (session.ticketDetail(ticket).detailFile ?? ticket.file);
    return { body: now.descriptions.get(id), file: file ?? '' };
  }
  const record = now[`${kind}s`].find((other) => other.id === id);
  return record ? { ...record } : { file: relative(locateDocument(session, `${kind}s`).file) };
}

/** Where more happened to the file: whether the lines that the edit changed name the record, or hold its new text. */
function isSpeltOut(edits: readonly FileWrite[], { key, type, fields }: Change, values: Values): boolean {
  const [kind, id] = splitKey(key);
  const onlyIn = (text: string, other: string): string[] => {
    const shared = new Set(linesOf(other));
    return linesOf(text).filter((line) => !shared.has(line));
  };
  const added = edits.flatMap((edit) => onlyIn(edit.added, edit.removed));
  const changed = [...added, ...edits.flatMap((edit) => onlyIn(edit.removed, edit.added))].join('\n');
  const isOfIndex = type !== 'changed' || kind === 'ticket' || fields.every((field) => INDEX_FIELDS.includes(field));
  if (kind !== 'plan' && isOfIndex && mentions(changed, id)) return true;
  const words = (text: string): string => text.replace(/\\n|[^\p{L}\p{N}]+/gu, ' ').trim();
  const phrases = added.map((line) => words(line.replace(/^[^:]{0,20}:|\[.\]/, ''))).filter(({ length }) => length > 3);
  const holdsAdded = (field: string): boolean => {
    const text = words(JSON.stringify(values[field] ?? ''));
    return phrases.some((phrase) => text.includes(phrase));
  };
  return type !== 'removed' && (type === 'added' ? ['title'] : fields).every(holdsAdded);
}
