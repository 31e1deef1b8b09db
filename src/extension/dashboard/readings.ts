import type { Session } from '../../store/sessions';

type Reader<T> = (session: Session, readings: Readings) => T;

/** What has been read from each session's documents, kept until one of them changes. */
export class Readings {
  private readonly sessions = new Map<string, { session: Session; values: Map<Reader<unknown>, unknown> }>();

  /** `read` is the key, so it must be a function with a name, not one made for the call. */
  of<T>(session: Session, read: Reader<T>): T {
    const known = this.sessions.get(session.dir) ?? { session, values: new Map<Reader<unknown>, unknown>() };
    this.sessions.set(session.dir, known);
    if (!known.values.has(read)) known.values.set(read, read(session, this));
    return known.values.get(read) as T;
  }

  /** With no ids, every session. */
  forget(ids?: readonly string[]): void {
    for (const [dir, { session }] of this.sessions) if (!ids || ids.includes(session.id)) this.sessions.delete(dir);
  }
}
