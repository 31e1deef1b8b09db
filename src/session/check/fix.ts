import { DECISIONS } from '../../core/documents/decisions';
import { TICKETS } from '../../core/documents/tickets';
import { DOCUMENT_TYPES } from '../../core/documents/types';
import { loadDocument } from '../../store/documents/load';
import type { Session } from '../../store/sessions';
import type { Repository } from '../merge/repository';
import { mendConflicts } from './conflicts';
import { mendDetails, misnamedDetails } from './details';
import { linkTwins, removeCopies, renumberTwins, twinsIn } from './duplicates';
import { renumberTwinFiles, twinFilesIn } from './recordFiles';
import type { Report } from './report';
import { allOrNothing } from './resume';

const INDEXES = [TICKETS, DECISIONS] as const;

/** In this order, since each repair can bring the next to light. */
export async function fixSession(session: Session, repository: Repository, report: Report): Promise<void> {
  await mendConflicts(session, repository, report);
  await allOrNothing(session.workspace, repository.ask('rev-parse', 'HEAD') ?? '', () =>
    mendIds(session, repository, report),
  );
}

async function mendIds(session: Session, repository: Repository, report: Report): Promise<void> {
  for (const type of DOCUMENT_TYPES) await removeCopies(session, type, report);

  const [waiting] = [
    ...DOCUMENT_TYPES.flatMap((type) => {
      const { document, file } = loadDocument(session, type);
      return twinsIn(document).map((twins) => ({ file, line: twins.at(-1)?.line ?? 1 }));
    }),
    ...twinFilesIn(session, DECISIONS).flat(),
    ...INDEXES.flatMap((type) => misnamedDetails(session, type).map(({ record }) => record)),
  ];
  if (waiting && repository.hasCommitsToReplay()) {
    const message = 'Commits still to be replayed may use the old id. Finish the rebase, then run this again.';
    report.notes.push({ file: waiting.file, line: waiting.line, message });
    return;
  }

  for (const type of INDEXES) await linkTwins(session, type, report);
  await renumberTwins(session, DOCUMENT_TYPES, repository, report);
  await renumberTwinFiles(session, DECISIONS, repository, report);
  for (const type of INDEXES) await mendDetails(session, type, report);
}
