import { shortHash } from '../../core/text';
import { readIfPresent } from '../../store/files/disk';
import { updateFile } from '../../store/files/write';
import type { Session } from '../../store/sessions';
import { STATE } from '../../store/state/files';
import type { StatePlace } from '../../store/state/stateFile';
import type { InboxKind, Waiting } from './kind';

const fileOf = (session: Session, projectWide: boolean): StatePlace =>
  projectWide ? STATE.projectDismissals(session.workspace) : STATE.dismissals(session);

const marksIn = (text = ''): Set<string> => new Set(text.split('\n').filter(Boolean));

/** It follows the item's words, so one that is rewritten, or whose id is used again, comes back. */
export const markOf = ({ id, title, detail = '' }: Waiting): string => `${shortHash(`${title}\n${detail}`)} ${id}`;

export const readDismissals = (session: Session): ReadonlySet<string> =>
  marksIn([false, true].map((wide) => readIfPresent(fileOf(session, wide).path)).join(''));

export async function setDismissed(
  session: Session,
  items: readonly (Waiting & { readonly kind: InboxKind })[],
  dismissed: boolean,
): Promise<void> {
  for (const wide of new Set(items.map(({ kind }) => kind.projectWide === true))) {
    const own = items.filter(({ kind }) => (kind.projectWide === true) === wide);
    await updateFile(fileOf(session, wide).writablePath(), (text) => {
      const marks = marksIn(text);
      for (const mark of own.map(markOf)) {
        if (dismissed) marks.add(mark);
        else marks.delete(mark);
      }
      return { text: [...marks].map((mark) => `${mark}\n`).join(''), result: undefined };
    });
  }
}
