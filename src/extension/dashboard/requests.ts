import * as vscode from 'vscode';
import { Refusal } from '../../core/refusal';
import type { Kept, Place, Request, UndoOutcome } from '../../protocol/messages';
import { readerOf } from '../../session/reader';
import { requireSession } from '../../store/sessions';
import { listConversations, sameConversation } from '../../store/state/conversations';
import type { ActionTarget } from '../projects/actions';
import { openChange } from '../records/changes';
import type { Services } from '../services';
import { locate } from './records';

/** Does what a dashboard asks, in the session that it was showing when it asked. */
export async function answer(
  services: Services,
  place: Place | undefined,
  request: Request,
  onKept: (kept: Kept) => void,
): Promise<unknown> {
  const project = services.projects.all().find(({ id }) => id === place?.project);
  if (!project) throw new Error(vscode.l10n.t('That folder is no longer open.'));
  const { workspace } = project;
  const session = place?.session;

  switch (request.kind) {
    case 'action':
      return services.actions.run(request.name, request.input, { project, session }, (change) =>
        onKept(change?.number ?? null),
      );
    case 'undo':
      return undo(services, request.changes, { project, session });
    case 'look':
      return undefined;
    case 'select':
      services.projects.select(project, session ?? '');
      return undefined;
    case 'openDocument': {
      const { file, line } = locate(readerOf(requireSession(workspace, session ?? '')), request);
      return services.openFile(project, file, line);
    }
    case 'openFile':
      return services.openFile(project, request.file, request.line);
    case 'openChange':
      return openChange({ project, session: requireSession(workspace, session ?? '') }, request.ticket, request.file);
    case 'openLink':
      return vscode.env.openExternal(vscode.Uri.parse(request.url, true));
    case 'copy':
      return vscode.env.clipboard.writeText(request.text);
    case 'showTerminal': {
      const conversation = listConversations(workspace).find((other) => sameConversation(other, request));
      if (conversation && (await services.terminals.reveal(conversation))) return undefined;
      throw new Error(vscode.l10n.t('That conversation has no terminal in this window.'));
    }
    case 'command': {
      const { kind, name, ...given } = request;
      await vscode.commands.executeCommand(name, { project: project.id, session, ...given });
      return undefined;
    }
  }
}

async function undo({ actions }: Services, changes: readonly number[], target: ActionTarget): Promise<UndoOutcome> {
  try {
    await actions.call('restore', { change: changes.map(String) }, target);
    return 'undone';
  } catch (error) {
    if (error instanceof Refusal && error.code === 'changed') return 'changedSince';
    if (error instanceof Refusal && error.code === 'not-found') return 'notKept';
    throw error;
  }
}
