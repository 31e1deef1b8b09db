import fs from 'node:fs';
import path from 'node:path';
import { shortHash } from '../../core/text';
import { namesIn, readJson, writeJson } from '../files/disk';
import type { Session } from '../sessions';
import { statePath, writableStatePath } from './folder';

/** What a hook caught and could become records. It stays out of the tracked files until someone accepts it. */
export type OfferContent =
  | { readonly kind: 'plan'; readonly text: string }
  | { readonly kind: 'failure'; readonly command: string; readonly cause: string };

export type Offer = OfferContent & {
  readonly id: string;
  readonly at: number;
  /** Accepted or declined. It is kept, so that it is not offered again. */
  readonly settled?: boolean;
};

const folderOf = ({ id }: Session): string[] => ['sessions', id, 'offers'];

/** False if the same was offered before. */
export function addOffer(session: Session, content: OfferContent): boolean {
  const id = `${content.kind}-${shortHash(content.kind === 'plan' ? content.text : content.command)}`;
  const file = writableStatePath(session.workspace, ...folderOf(session), `${id}.json`);
  if (fs.existsSync(file)) return false;
  writeJson(file, { ...content, id, at: Date.now() } satisfies Offer);
  return true;
}

/** Those that wait, oldest first. */
export function listOffers(session: Session): Offer[] {
  const folder = statePath(session.workspace, ...folderOf(session));
  return namesIn(folder)
    .flatMap((name) => (name.endsWith('.json') ? ((readJson(path.join(folder, name)) as Offer | undefined) ?? []) : []))
    .filter(({ settled }) => !settled)
    .sort((a, b) => a.at - b.at);
}

export function settleOffer(session: Session, offer: Offer): void {
  const file = writableStatePath(session.workspace, ...folderOf(session), `${offer.id}.json`);
  writeJson(file, { ...offer, settled: true });
}
