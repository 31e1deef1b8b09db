import fs from 'node:fs';
import path from 'node:path';
import { logText, newLogId, type LogContent } from '../../core/documents/logs/log';
import { LOG_INDEX_FILE, withLogLine } from '../../core/documents/logs/logIndex';
import { updateDocument } from '../../store/documents/update';
import { relativePath } from '../../store/files/disk';
import { findCheckout } from '../../store/git/checkout';
import { isOnAnyBranch, trackedFiles } from '../../store/git/files';
import { ignoreInGit } from '../../store/git/ignore';
import { FILE_NAMES } from '../../store/layout';
import { confineDocument } from '../../store/workspace';
import type { SessionReader } from '../reader';

const isCommitted = ({ dir }: SessionReader): boolean =>
  findCheckout(dir) !== undefined && trackedFiles(dir, Object.values(FILE_NAMES).flat()).length > 0;

/**
 * The name is chosen under the index's lock, and is one that no branch has, so two logs of one minute both survive. In a
 * committed session, a log that nobody asked for stays out of git and the index: it would stop a rebase or a merge.
 */
export async function writeLog(
  session: SessionReader,
  content: LogContent,
  minute: string,
): Promise<{ id: string; file: string }> {
  const { workspace } = session;
  const {
    folder,
    logs: [previous],
  } = session.logs();
  const log = { ...content, session: session.id, project: folder.outside ? workspace.root : undefined };
  const text = logText(log, minute, previous?.language ?? workspace.settings.language);
  const fileOf = (name: string): string => confineDocument(folder.bounds, path.join(folder.dir, name));
  const isTaken = (name: string): boolean =>
    fs.existsSync(fileOf(name)) ||
    (!folder.outside && isOnAnyBranch(workspace.root, relativePath(workspace.root, fileOf(name))));
  const freeId = (): string => newLogId(minute, (candidate) => isTaken(`${candidate}.md`));
  const written = (id: string) => ({ id, file: `${folder.name}/${id}.md` });
  if (content.captured && !folder.outside && isCommitted(session))
    for (;;) {
      const id = freeId();
      await ignoreInGit(workspace, path.dirname(fileOf(`${id}.md`)), (listed) => [...listed, `${id}.md`]);
      const unlessTaken = (present: string | undefined) => ({ text: present ?? text, result: present === undefined });
      if (await updateDocument(session, fileOf(`${id}.md`), unlessTaken, folder.bounds)) return written(id);
    }
  return updateDocument(
    session,
    fileOf(LOG_INDEX_FILE),
    (index) => {
      const id = freeId();
      return { text: withLogLine(index, id, log), create: [{ path: fileOf(`${id}.md`), text }], result: written(id) };
    },
    folder.bounds,
  );
}
