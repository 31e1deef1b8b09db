import type { Gate } from '../../core/documents/plan/plan';
import type { Verdict } from '../../core/gateVerdict';
import { contentHash } from '../../store/cache/hash';
import { STATE } from '../../store/state/files';
import type { SessionReader } from '../reader';
import { coveredBy } from './content';
import { hashFiles } from './fileHashes';
import { projectFiles } from './projectFiles';

/** Version 1 hashed every file itself, and its digests are shorter. */
export const isFromVersion1 = ({ content }: Verdict): boolean => content.length === 16;

/** The gate's files as version 1 saw them: their digest, and those that differ from what the gate last ran on. */
export function asInVersion1(session: SessionReader, gate: Gate): { digest: string; changed: string[] } {
  const all = [...hashFiles(session.workspace, projectFiles(session.workspace))].map(
    ([file, { hash }]): [string, string] => [file, hash],
  );
  const covered = all.filter(([file]) => coveredBy(gate.paths, file));
  const now = new Map(covered.length > 0 ? covered : all);
  const before = new Map(Object.entries(STATE.version1GateContent(session, gate.name).read() ?? {}));
  return {
    digest: contentHash(Buffer.from(JSON.stringify([...now]))),
    changed: [...new Set([...before.keys(), ...now.keys()])].filter((file) => before.get(file) !== now.get(file)),
  };
}
