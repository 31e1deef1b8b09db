import { shortHash } from '../../core/text';
import { readIfPresent } from '../files/disk';
import { updateFile } from '../files/write';
import type { Session } from '../sessions';
import { statePath, writableStatePath } from '../state/folder';
import type { InboxKind, Waiting } from './kind';

const fileOf = (session: Session, projectWide: boolean): string[] =>
  projectWide ? ['inbox.txt'] : ['inbox', `${session.id}.txt`];

const marksIn = (text = ''): Set<string> => new Set(text.split('\n').filter(Boolean));

/** It follows the item's words, so one that is rewritten, or whose id is used again, comes back. */
export const markOf = ({ id, title, detail = '' }: Waiting): string => `${shortHash(`${title}\n${detail}`)} ${id}`;

export const readDismissals = (session: Session): ReadonlySet<string> =>
  marksIn([false, true].map((wide) => readIfPresent(statePath(session.workspace, ...fileOf(session, wide)))).join(''));

export async function setDismissed(
  session: Session,
  items: readonly (Waiting & { readonly kind: InboxKind })[],
  dismissed: boolean,
): Promise<void> {
  for (const wide of new Set(items.map(({ kind }) => kind.projectWide === true))) {
    const own = items.filter(({ kind }) => (kind.projectWide === true) === wide);
    await updateFile(writableStatePath(session.workspace, ...fileOf(session, wide)), (text) => {
      const marks = marksIn(text);
      for (const mark of own.map(markOf)) {
        if (dismissed) marks.add(mark);
        else marks.delete(mark);
      }
      return { text: [...marks].map((mark) => `${mark}\n`).join(''), result: undefined };
    });
  }
}
