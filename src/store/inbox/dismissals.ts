import { shortHash } from '../../core/text';
import { readIfPresent } from '../files/disk';
import { updateFile } from '../files/write';
import type { Session } from '../sessions';
import { statePath, writableStatePath } from '../state/folder';
import type { Waiting } from './kind';

const fileOf = (session: Session): string[] => ['inbox', `${session.id}.txt`];

const marksIn = (text = ''): Set<string> => new Set(text.split('\n').filter(Boolean));

/** It follows the item's words, so one that is rewritten, or whose id is used again, comes back. */
export const markOf = ({ id, title, detail = '' }: Waiting): string => `${shortHash(`${title}\n${detail}`)} ${id}`;

export const readDismissals = (session: Session): ReadonlySet<string> =>
  marksIn(readIfPresent(statePath(session.workspace, ...fileOf(session))));

export function setDismissed(session: Session, items: readonly Waiting[], dismissed: boolean): Promise<void> {
  return updateFile(writableStatePath(session.workspace, ...fileOf(session)), (text) => {
    const marks = marksIn(text);
    for (const mark of items.map(markOf)) {
      if (dismissed) marks.add(mark);
      else marks.delete(mark);
    }
    return { text: [...marks].map((mark) => `${mark}\n`).join(''), result: undefined };
  });
}
