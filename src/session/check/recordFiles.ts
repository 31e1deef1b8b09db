import fs from 'node:fs';
import path from 'node:path';
import { titleLine } from '../../core/documents/detailFile';
import type { DocumentType, Entry } from '../../core/documents/dialect';
import { idKey, partsOf } from '../../core/documents/ids';
import { nameOfRecordFile } from '../../core/documents/recordFileName';
import { applyEdits } from '../../core/markdown/edits';
import { scan } from '../../core/markdown/page';
import { freshId, mentionPattern } from '../../core/merge/renumber';
import { Refusal } from '../../core/refusal';
import { loadDocument, type Stored } from '../../store/documents/load';
import { filesOf } from '../../store/documents/mentions';
import { namesIn, relativePath } from '../../store/files/disk';
import { moveFile } from '../../store/files/recording';
import { writeFailure } from '../../store/files/write';
import type { Session } from '../../store/sessions';
import { confineDocument } from '../../store/workspace';
import type { Repository } from '../merge/repository';
import { replaceInFiles, rewrite, textIn } from './files';
import type { Report } from './report';

/** In a folder of ADRs: files whose names bear one number. Git merges them without a word. */
export function twinFilesIn(session: Session, type: DocumentType<Entry>): Stored<Entry>[][] {
  const { location, records } = loadDocument(session, type);
  const byId = new Map<string, Stored<Entry>[]>();
  for (const record of location.folder ? records : []) {
    const named = nameOfRecordFile(path.basename(record.file)).id;
    if (named === undefined || Number(partsOf(named).digits) !== Number(partsOf(record.id).digits)) continue;
    byId.set(idKey(record.id), [...(byId.get(idKey(record.id)) ?? []), record]);
  }
  return [...byId.values()].filter((twins) => twins.length > 1);
}

export async function renumberTwinFiles(
  session: Session,
  type: DocumentType<Entry>,
  repository: Repository,
  report: Report,
): Promise<void> {
  const { root } = session.workspace;
  for (const twins of twinFilesIn(session, type)) {
    const arrivals = new Map(twins.map((twin) => [twin, repository.arrivalOf(path.join(root, twin.file))]));
    const [kept, ...newer] = twins.toSorted((a, b) => (arrivals.get(a) ?? 0) - (arrivals.get(b) ?? 0));
    for (const moved of newer) {
      await report.attempt(moved, async () => {
        const to = await renumber(session, type, moved);
        const message = `${moved.id} here now means "${kept?.title ?? ''}". If "${moved.title}" was meant, change it to ${to}.`;
        const pattern = mentionPattern(partsOf(moved.id).family ? moved.id : `ADR-${moved.id}`);
        for (const absolute of filesOf(session)) {
          const file = relativePath(root, absolute);
          if (!pattern || file === kept?.file) continue;
          for (const [index, text] of textIn(session.workspace, absolute).split('\n').entries())
            if (text.search(pattern) >= 0) report.notes.push({ file, line: index + 1, message });
        }
        return `Renumbered ${moved.id} "${moved.title}" to ${to}, with its file and the links to it.`;
      });
    }
  }
}

async function renumber(session: Session, type: DocumentType<Entry>, record: Stored<Entry>): Promise<string> {
  const { workspace } = session;
  const from = confineDocument(workspace, path.join(workspace.root, record.file));
  const folder = path.dirname(from);
  const used = new Set(namesIn(folder).map((name) => Number(partsOf(nameOfRecordFile(name).id ?? '').digits)));
  const id = freshId(record.id, loadDocument(session, type).records, (next) => used.has(Number(partsOf(next).digits)));
  const [old, number] = [Number(partsOf(record.id).digits), Number(partsOf(id).digits)];
  const withNumber = (text: string): string =>
    text.replace(/^([A-Za-z_ *[-]{0,12})(\d+)/, (match, before: string, digits: string) =>
      Number(digits) === old ? before + String(number).padStart(digits.length, '0') : match,
    );

  const [oldName, newName] = [path.basename(from), withNumber(path.basename(from))];
  const to = path.join(folder, newName);
  if (fs.existsSync(to)) throw new Refusal('write-failed', `${relativePath(workspace.root, to)} already exists.`);
  await rewrite(workspace, from, (text) => {
    const { content = '', contentStart: start = 0 } = titleLine(scan(text)) ?? {};
    // A number that is part of the title itself stays.
    const numbered = content.normalize() !== record.title;
    return numbered ? applyEdits(text, [{ start, end: start + content.length, text: withNumber(content) }]) : text;
  });
  try {
    moveFile(from, to);
  } catch (error) {
    throw writeFailure(to, error);
  }
  const inFolder = namesIn(folder).flatMap((name) => (/\.md$/i.test(name) ? [path.join(folder, name)] : []));
  await replaceInFiles(workspace, [...filesOf(session), ...inFolder], oldName, newName);
  return id;
}
