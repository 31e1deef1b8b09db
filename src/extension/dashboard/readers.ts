import { readerOf, type SessionReader } from '../../session/reader';
import type { Session } from '../../store/sessions';

/** A reader for each session, which keeps what it has read until one of the session's files changes. */
export class Readers {
  private readonly readers = new Map<string, SessionReader>();

  of(session: Session): SessionReader {
    const known = this.readers.get(session.dir);
    // The workspace is another once the settings have changed.
    const reader = known?.workspace === session.workspace ? known : readerOf(session);
    this.readers.set(session.dir, reader);
    return reader;
  }

  /** With no ids, every session. */
  forget(ids?: readonly string[]): void {
    for (const [dir, { id }] of this.readers) if (!ids || ids.includes(id)) this.readers.delete(dir);
  }
}
