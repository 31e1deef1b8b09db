import path from 'node:path';
import type { GuardName } from '../../core/guards/guard';
import { shortHash } from '../../core/text';
import { namesIn, readJson, writeJson } from '../files/disk';
import type { Session } from '../sessions';
import { statePath, writableStatePath } from './folder';

/** A call that a guard stopped and the agent repeated. Kept beside the journal, so that the inbox need read none. */
export interface Override {
  readonly guard: GuardName;
  readonly subject: string;
  readonly record?: string | undefined;
  readonly at: number;
}

const folderOf = ({ id }: Session): string[] => ['sessions', id, 'overrides'];

/** The same one again replaces the last. */
export function noteOverride(session: Session, override: Omit<Override, 'at'>): void {
  const name = `${shortHash(JSON.stringify(override))}.json`;
  writeJson(writableStatePath(session.workspace, ...folderOf(session), name), { ...override, at: Date.now() });
}

export function listOverrides(session: Session): Override[] {
  const folder = statePath(session.workspace, ...folderOf(session));
  return namesIn(folder).flatMap((name) =>
    name.endsWith('.json') ? ((readJson(path.join(folder, name)) as Override | undefined) ?? []) : [],
  );
}
