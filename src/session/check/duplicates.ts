import path from 'node:path';
import { detailFileName } from '../../core/documents/detailName';
import type { DocumentType, Entry } from '../../core/documents/dialect';
import { readDocument, type Document } from '../../core/documents/document';
import { changeRecord, removeRecord } from '../../core/documents/editing';
import { idKey, sameId } from '../../core/documents/ids';
import { sourceOf, type AnyRecord } from '../../core/merge/identity';
import type { Renumbering } from '../../core/merge/reconcile';
import { amended, freshId, replaceMentions } from '../../core/merge/renumber';
import { adoptedType } from '../../core/documents/tools';
import { Refusal } from '../../core/refusal';
import type { WithDetail } from '../../store/documents/details';
import { locateDocument } from '../../store/documents/locate';
import { loadDocument } from '../../store/documents/load';
import { mentionsIn } from '../../store/documents/mentions';
import { relativePath, resolveName, statOf } from '../../store/files/disk';
import type { Session } from '../../store/sessions';
import { followClaim } from '../merge/claims';
import { lineageReader, type Lineage } from '../merge/lineage';
import type { Repository } from '../merge/repository';
import { changedMeanwhile, rewrite } from './files';
import { mentionsOf, type Mention } from './mentions';
import type { Report } from './report';

interface Repair extends Renumbering {
  readonly lineage: Lineage;
  readonly follow: readonly Mention[];
  readonly unsure: readonly Mention[];
}

/** Records of a document that share an id. */
export function twinsIn(document: Document<Entry> | undefined): AnyRecord[][] {
  // Between conflict markers, two records with one id may be two versions of one.
  if (!document || document.page.lines.some((line) => line.kind === 'conflict')) return [];
  const byId = new Map<string, AnyRecord[]>();
  for (const record of document.records) byId.set(idKey(record.id), [...(byId.get(idKey(record.id)) ?? []), record]);
  return [...byId.values()].filter((twins) => twins.length > 1);
}

/** With one title too, they are more likely two versions of one record. */
const clashesIn = (document: Document<Entry> | undefined): AnyRecord[][] =>
  twinsIn(document).filter((twins) => new Set(twins.map(({ title }) => title)).size === twins.length);

/** A record that stands twice, word for word and in one state. */
export async function removeCopies(session: Session, type: DocumentType<Entry>, report: Report): Promise<void> {
  const { document, location, file } = loadDocument(session, type);
  const copiesIn = (within: Document<Entry> | undefined): AnyRecord[] =>
    twinsIn(within).flatMap((twins) => {
      const texts = twins.map((twin) => `${twin.status ?? ''} ${within ? sourceOf(within, twin).trimEnd() : ''}`);
      return twins.filter((_, index) => texts.indexOf(texts[index] ?? '') < index);
    });
  for (const { id, line } of copiesIn(document)) {
    await report.attempt({ file, line }, async () => {
      await rewrite(session.workspace, location.file, (text) => {
        const fresh = readDocument(adoptedType(type, location.link), text);
        const copy = copiesIn(fresh).find((record) => record.id === id);
        if (!copy) throw changedMeanwhile(file);
        return removeRecord(fresh, copy).page.text;
      });
      return `Removed an exact copy of ${id}.`;
    });
  }
}

/**
 * Gives each later record of a clash a new id. Every document is planned before any is changed, since history says
 * nothing of a line once it has been rewritten.
 */
export async function renumberTwins(
  session: Session,
  types: readonly DocumentType<Entry>[],
  repository: Repository,
  report: Report,
): Promise<void> {
  const planned = types.map((type) => ({ type, repairs: planRepairs(session, type, repository) }));
  for (const { type, repairs } of planned) {
    const { location, file } = loadDocument(session, type);
    for (const repair of repairs) {
      const { kept, moved, to, follow, unsure } = repair;
      await report.attempt({ file, line: moved.line }, async () => {
        await apply(session, type, location.file, repair);
        for (const mention of unsure)
          report.notes.push({
            file: relativePath(session.workspace.root, mention.file),
            line: mention.line,
            message: `${moved.id} here now means "${kept.title}". If "${moved.title}" was meant, change it to ${to}.`,
          });
        const references = `${follow.length} ${follow.length === 1 ? 'line that refers' : 'lines that refer'} to it`;
        return `Renumbered ${moved.id} "${moved.title}" to ${to}${follow.length > 0 ? `, with ${references}` : ''}.`;
      });
    }
  }
}

function planRepairs(session: Session, type: DocumentType<Entry>, repository: Repository): Repair[] {
  const { document, location } = loadDocument(session, type);
  const clashes = clashesIn(document);
  if (!document || clashes.length === 0) return [];
  const lineageOf = lineageReader(repository, type, location.file);
  const isMentioned = mentionsIn(session, type.kind);
  const given = new Set<string>();

  return clashes.flatMap((twins) => {
    const lineage = lineageOf(twins);
    const kept = lineage.eldest ?? twins[0];
    if (!kept) return [];
    const mentions = mentionsOf(session, location.file, twins, lineage);
    return twins
      .filter((twin) => twin !== kept)
      .map((moved) => {
        const to = freshId(moved.id, document.records, (id) => given.has(id) || isMentioned(id, document.page.text));
        given.add(to);
        const follow = mentions.filter(({ meant }) => meant === moved);
        return { kept, moved, to, lineage, follow, unsure: mentions.filter(({ meant }) => !meant) };
      });
  });
}

/** With two files named after one id, only the title tells whose is whose, and a link keeps that through a new id. */
export async function linkTwins(session: Session, type: DocumentType<Entry>, report: Report): Promise<void> {
  const { document, location, file } = loadDocument(session, type);
  for (const twin of clashesIn(document).flat()) {
    const detail = `${type.kind}/${detailFileName(twin.id, twin.title)}`;
    if (twin.detail || !statOf(resolveName(path.dirname(location.file), detail))) continue;
    await report.attempt({ file, line: twin.line }, async () => {
      await rewrite(session.workspace, location.file, (text) => {
        const fresh = readDocument(adoptedType(type, location.link), text);
        const record = fresh.records.find(({ id, title }) => id === twin.id && title === twin.title);
        if (!record) throw changedMeanwhile(file);
        return changeRecord<WithDetail>(fresh, record, { detail }, session.workspace.settings.language).document.page
          .text;
      });
      return `Linked ${twin.id} "${twin.title}" to ${detail}.`;
    });
  }
}

/** References go first. Cut short, that leaves one that `check` reports, and not one that means the wrong record. */
async function apply(session: Session, type: DocumentType<Entry>, index: string, repair: Repair): Promise<void> {
  const { moved, to, follow } = repair;
  const withFollowed = (file: string, text: string): string => {
    const lines = text.split('\n');
    for (const { line, qualifier } of follow.filter((mention) => mention.file === file)) {
      const changed = replaceMentions(lines[line - 1] ?? '', moved.id, to, qualifier);
      if (changed === (lines[line - 1] ?? '')) throw changedMeanwhile(file);
      lines[line - 1] = changed;
    }
    return lines.join('\n');
  };
  const withNewId = (text: string): string => {
    const document = readDocument(
      adoptedType(type, locateDocument(session, type.kind).link),
      withFollowed(index, text),
    );
    const record = document.records.find(({ id, line }) => id === moved.id && line === moved.line);
    if (!record || document.records.some(({ id }) => sameId(id, to))) throw changedMeanwhile(index);
    const next = amended(document, record, { id: to });
    if (!next) throw new Refusal('unsafe-edit', `${moved.id} cannot be renumbered in this file's form.`);
    return next.page.text;
  };

  // Tried first without writing, so that a refusal leaves every reference alone.
  await rewrite(session.workspace, index, (text) => withNewId(text) && text);
  for (const file of new Set(follow.map((mention) => mention.file)))
    if (file !== index) await rewrite(session.workspace, file, (text) => withFollowed(file, text));
  await rewrite(session.workspace, index, withNewId);
  if (type.kind === 'tickets') followClaim(session, repair, repair.lineage.replayed);
}
