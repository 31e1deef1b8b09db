import { takeBytes } from '../text';
import { idKey, partsOf } from './ids';

const SLUG_BYTES = 60;

export function slugOf(title: string): string {
  const lower = title.normalize('NFC').toLowerCase();
  // Unicode's classes are slow to compile, and each prompt's hook asks for the slug of the project's folder.
  const words = lower.match(/[^ -~]/.test(lower) ? /[\p{L}\p{N}]+/gu : /[a-z\d]+/g) ?? [];
  return takeBytes(words.join('-'), SLUG_BYTES).replace(/-$/, '');
}

/** The id comes first, so the name is distinct and is never one that Windows reserves. */
export const detailFileName = (id: string, title: string): string =>
  `${[id.replace(/[^\w.-]/g, ''), slugOf(title)].filter(Boolean).join('-')}.md`;

const BY_NUMBER = /^(?:TICKETS|DECISIONS)-(\d+)(?:-(.*))?$/is;
const BY_ID = /^((?:[A-Za-z]+-)*?[A-Za-z]*\d+)(?:[-_ ](.*))?$/s;

export interface DetailName {
  /** `T-001-slug.md` names an id. `TICKETS-0001-title.md` names only a number, here with the usual prefix. */
  readonly id: string;
  readonly byNumber: boolean;
  readonly title: string;
}

export function parseDetailName(fileName: string, ownPrefix: string): DetailName | undefined {
  if (!/\.md$/i.test(fileName)) return undefined;
  const stem = fileName.slice(0, -'.md'.length).normalize('NFC');
  const numbered = BY_NUMBER.exec(stem);
  const [, id, slug = ''] = numbered ?? BY_ID.exec(stem) ?? [];
  return id === undefined
    ? undefined
    : { id: numbered ? `${ownPrefix}-${id}` : id, byNumber: numbered !== null, title: slug.replaceAll('-', ' ') };
}

/** Finds the file that is named after a record, among the names in a detail folder. */
export function detailFinder(fileNames: readonly string[], ownPrefix: string): (id: string) => string | undefined {
  const names = new Map<string, string>();
  for (const fileName of fileNames) {
    const name = parseDetailName(fileName, ownPrefix);
    const key = name && idKey(name.byNumber ? `#${partsOf(name.id).digits}` : name.id);
    if (key !== undefined && !names.has(key)) names.set(key, fileName);
  }
  return (id) => names.get(idKey(id)) ?? names.get(idKey(`#${partsOf(id).digits}`));
}
