import { updateFile, type Update } from '../files/write';
import type { Session } from '../sessions';
import { confineDocument } from '../workspace';

/** Every write to a session's Markdown. The file must lie inside `bounds`. */
export async function updateDocument<T>(
  session: Session,
  file: string,
  compute: (text: string | undefined) => Update<T>,
  bounds = session.workspace,
): Promise<T> {
  try {
    return await updateFile(confineDocument(bounds, file), compute, session.workspace);
  } finally {
    session.forget?.();
  }
}
