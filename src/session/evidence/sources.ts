import { createHash } from 'node:crypto';
import { authorityNamed, guessAuthority, type Authority } from '../../core/evidence/authority';
import { readFrontMatter, textValue } from '../../core/markdown/frontMatter';
import { scan } from '../../core/markdown/page';
import { Refusal } from '../../core/refusal';
import { shortHash } from '../../core/text';
import { readOrDerive } from '../../store/cache/derived';
import { errorCode, isInside, resolveName, statOf } from '../../store/files/disk';
import { decode } from '../../store/files/encoding';
import { readBytes } from '../../store/files/read';
import { confine, type Workspace } from '../../store/workspace';

/** A file of the project, as evidence. */
export interface Source {
  readonly path: string;
  readonly hash: string;
  readonly bytes: number;
  /** Missing for a binary file, and for one that holds keys. */
  readonly text?: string | undefined;
  /** These three as the file states them at its top. Its path hints at the authority too. */
  readonly authority: Authority;
  readonly version?: string | undefined;
  readonly scope?: string | undefined;
}

const PRIVATE_FILE = /(?:^|\/)(?:\.env[^/]*|\.npmrc|\.netrc|id_(?:rsa|ed25519|ecdsa))$|\.(?:pem|key|p12)$/;
const HEAD_CHARACTERS = 4000;

/** Front matter, or a line such as `Version: 3` or `- **상태**: 승인` near the top. */
function statedIn(file: string, text: string): (...labels: string[]) => string | undefined {
  const head = /\.(?:md|mdx|markdown|txt|rst)$/i.test(file) ? text.slice(0, HEAD_CHARACTERS).normalize('NFC') : '';
  const { data } = readFrontMatter(scan(head));
  return (...labels) => {
    // Two patterns, since one that ignores the case of every letter there is takes milliseconds to compile.
    const lines = head.matchAll(
      new RegExp(String.raw`^[-*> ]{0,6}(?:${labels.join('|')})\*{0,2}:\*{0,2} +(\S+)\s*$`, 'gim'),
    );
    return (
      labels.map((label) => textValue(data[label])).find(Boolean) ??
      [...lines].map(([, value = '']) => value).find((value) => /^[\p{L}\p{N}._-]+$/u.test(value))
    );
  };
}

function describe(file: string, bytes: Buffer, text: string | undefined): Omit<Source, 'text'> {
  // A checkout with CRLF holds the same evidence as one with LF.
  const hashed = bytes.includes(0) ? bytes : Buffer.from(bytes.toString('latin1').replaceAll('\r\n', '\n'), 'latin1');
  const stated = statedIn(file, text ?? '');
  return {
    path: file,
    hash: `sha256:${createHash('sha256').update(hashed).digest('hex').slice(0, 16)}`,
    bytes: bytes.length,
    authority: authorityNamed(stated('authority', '권위') ?? '') ?? guessAuthority(file, stated('status', '상태')),
    version: stated('version', '버전'),
    scope: stated('scope'),
  };
}

/** `file` is relative to the caller's own tree. Nothing outside the project is read. */
function realPathOf({ root, tree, storeDir }: Workspace, file: string): string {
  // The store is shared, so a linked worktree's copy of it is not the one that counts.
  const shared = resolveName(root, file);
  const top = isInside(storeDir, shared) && /\.md$/.test(file) ? root : tree;
  return confine({ root: top }, resolveName(top, file));
}

function readContents(workspace: Workspace, file: string): { bytes: Buffer; text: string | undefined } {
  const real = realPathOf(workspace, file);
  if (statOf(real)?.isDirectory()) throw new Refusal('invalid', `${file} is a folder.`, 'Name a file in it.');
  const bytes = readBytes(real);
  if (!bytes) throw new Refusal('not-found', `There is no file ${file}.`, 'Check the path.');
  const isText = !bytes.includes(0) || bytes[0] === 0xff || bytes[0] === 0xfe;
  return {
    bytes,
    text: isText && !PRIVATE_FILE.test(file) && !PRIVATE_FILE.test(real) ? decode(bytes).text : undefined,
  };
}

export function requireSource(workspace: Workspace, file: string): Source {
  const { bytes, text } = readContents(workspace, file);
  return { ...describe(file, bytes, text), text };
}

function ifReadable<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof Refusal || errorCode(error) !== undefined) return undefined;
    throw error;
  }
}

export const readSource = (workspace: Workspace, file: string): Source | undefined =>
  ifReadable(() => requireSource(workspace, file));

/** What tells whether it has changed. Kept, or each briefing would load `node:crypto` and hash every pinned file. */
export const identifySource = (workspace: Workspace, file: string): Pick<Source, 'hash' | 'version'> | undefined =>
  ifReadable(() => {
    const real = realPathOf(workspace, file);
    return readOrDerive(workspace, `source-${shortHash(file)}${shortHash(real)}`, (watch) => {
      watch(real);
      const { hash, version } = requireSource(workspace, file);
      return { hash, version };
    });
  });
