import path from 'node:path';
import { DECISIONS } from '../../core/documents/decisions';
import type { Watch } from '../cache/derived';
import { namesIn, resolveName } from '../files/disk';
import type { Session } from '../sessions';
import { loadDocument } from './load';
import { locateDocument } from './locate';
import { planFile } from './plan';

/** Names all that a document is read from, for a cache that must notice any change to it. */
export function watchDocument(session: Session, name: 'decisions' | 'failures' | 'evidence', watch: Watch): void {
  watch(planFile(session));
  const { file } = locateDocument(session, name);
  const folder = path.dirname(file);
  // An adopted document may itself be a folder.
  for (const place of name === 'decisions' ? [file, path.join(folder, name)] : [file]) {
    watch(place);
    for (const child of namesIn(place)) if (/\.md$/i.test(child)) watch(place + path.sep + child);
  }
  if (name !== 'decisions') return;
  for (const { detail } of loadDocument(session, DECISIONS).records)
    if (detail && !/^decisions\/[^/\\]+$/.test(detail)) watch(resolveName(folder, detail));
}
