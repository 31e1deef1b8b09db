import fs from 'node:fs';
import path from 'node:path';
import { logText, newLogId, type LogContent } from '../../core/documents/logs/log';
import { LOG_INDEX_FILE, withLogLine } from '../../core/documents/logs/logIndex';
import { updateDocument } from '../../store/documents/update';
import { relativePath } from '../../store/files/disk';
import { isOnAnyBranch } from '../../store/git/files';
import { confineDocument } from '../../store/workspace';
import type { SessionReader } from '../reader';

/** The name is chosen under the index's lock, and is one that no branch has, so two logs of one minute both survive. */
export function writeLog(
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
  return updateDocument(
    session,
    fileOf(LOG_INDEX_FILE),
    (index) => {
      const id = newLogId(minute, (candidate) => isTaken(`${candidate}.md`));
      return {
        text: withLogLine(index, id, log),
        create: [{ path: fileOf(`${id}.md`), text }],
        result: { id, file: `${folder.name}/${id}.md` },
      };
    },
    folder.bounds,
  );
}
