import * as vscode from 'vscode';
import { DOCUMENT_TYPES } from '../../core/documents/types';
import { Refusal } from '../../core/refusal';
import { otherFiles } from '../../session/check/otherFiles';
import { readerOf } from '../../session/reader';
import { isInside, realPath, relativePath } from '../../store/files/disk';
import type { DocumentName } from '../../store/layout';
import type { Session } from '../../store/sessions';
import { documentPaths } from '../../store/watchPaths';

/** By an action's first word. One that is not listed may write any document of its session. */
const WRITTEN_BY: ReadonlyMap<string, DocumentName[]> = new Map<string, DocumentName[]>([
  ...DOCUMENT_TYPES.map((type): [string, DocumentName[]] => [type.command, [type.kind]]),
  ['plan', ['plan']],
  ['session', ['plan']],
  ['adopt', ['plan']],
  ['start', []],
  ['setup', []],
  ['use', []],
]);

/**
 * Saves the unsaved editors of the files that an action is about to write, so that its edit lands on top of the
 * person's. Writing beneath a draft would leave them a save conflict, in which one side is lost.
 */
export async function saveDrafts(session: Session, action: string): Promise<void> {
  const drafts = vscode.workspace.textDocuments.filter(({ isDirty, uri }) => isDirty && uri.scheme === 'file');
  if (drafts.length === 0) return;
  const names = WRITTEN_BY.get(action.split(' ')[0] ?? '');
  const written = [...documentPaths(session, names), ...(names ? [] : otherFiles(readerOf(session)).map(realPath))];
  for (const draft of drafts) {
    const file = realPath(draft.uri.fsPath);
    if (!written.some((path) => isInside(path, file)) || (await draft.save())) continue;
    throw new Refusal(
      'unsafe-edit',
      vscode.l10n.t('{0} has unsaved changes that could not be saved.', relativePath(session.workspace.root, file)),
      vscode.l10n.t('Nothing was changed. Save or revert the file, then try again.'),
    );
  }
}
