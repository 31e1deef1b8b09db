import path from 'node:path';
import type { AnyRecord } from '../../core/merge/identity';
import { mentionPattern } from '../../core/merge/renumber';
import { filesOf } from '../../store/documents/mentions';
import { resolveName } from '../../store/files/disk';
import { listSessions, type Session } from '../../store/sessions';
import type { Lineage } from '../merge/lineage';
import { textIn } from './files';

export interface Mention {
  readonly file: string;
  readonly line: number;
  /** The session's id, where it is written as `session/ID`. */
  readonly qualifier: string | undefined;
  /** Which of the records it means, where that can be known. */
  readonly meant: AnyRecord | undefined;
}

/** Every line of the store that refers to an id which several records share, but for their own detail files. */
export function mentionsOf(session: Session, index: string, twins: readonly AnyRecord[], lineage: Lineage): Mention[] {
  const { workspace } = session;
  const id = twins[0]?.id ?? '';
  const details = new Set(twins.flatMap(({ detail }) => (detail ? [resolveName(path.dirname(index), detail)] : [])));
  const own = new Set(filesOf(session));
  const files = new Set([...own, ...listSessions(workspace).flatMap((other) => filesOf(other))]);

  return [...files].flatMap((file) =>
    (own.has(file) ? [undefined, session.id] : [session.id]).flatMap((qualifier) => {
      const pattern = mentionPattern(id, qualifier);
      if (!pattern || details.has(file)) return [];
      return textIn(workspace, file)
        .split('\n')
        .flatMap((text, at): Mention[] => {
          const line = at + 1;
          if (text.search(pattern) < 0 || (file === index && twins.some((twin) => twin.line === line))) return [];
          const [titled, another] = twins.filter(({ title }) => text.normalize().includes(`${id} ${title}`));
          return [{ file, line, qualifier, meant: (another ? undefined : titled) ?? lineage.meantAt(file, line) }];
        });
    }),
  );
}
