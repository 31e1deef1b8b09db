import * as vscode from 'vscode';
import type { Place, Request } from '../../protocol/messages';
import { locateDocument } from '../../store/documents/locate';
import { loadTicketDetail, type Ticket } from '../../store/documents/tickets';
import { relativePath } from '../../store/files/disk';
import { requireSession, type Session } from '../../store/sessions';
import { listConversations, sameConversation } from '../../store/state/conversations';
import type { Services } from '../services';
import { Readings } from './readings';
import { isDocumentKind, loaded } from './slices/documents';
import { byKey } from './slices/slice';

/** Does what a dashboard asks, in the session that it was showing when it asked. */
export async function answer(services: Services, place: Place | undefined, request: Request): Promise<unknown> {
  const project = services.projects.all().find(({ id }) => id === place?.project);
  if (!project) throw new Error(vscode.l10n.t('That folder is no longer open.'));
  const { workspace } = project;
  const session = place?.session;

  switch (request.kind) {
    case 'action':
      return services.actions.run(request.name, request.input, { project, session });
    case 'refresh':
      return undefined;
    case 'select':
      services.projects.select(project, session ?? '');
      return undefined;
    case 'openDocument': {
      const { file, line } = locate(requireSession(workspace, session ?? ''), request);
      return services.openFile(project, file, line);
    }
    case 'openFile':
      return services.openFile(project, request.file, request.line);
    case 'openLink':
      return vscode.env.openExternal(vscode.Uri.parse(request.url, true));
    case 'copy':
      return vscode.env.clipboard.writeText(request.text);
    case 'showTerminal': {
      const conversation = listConversations(workspace).find((other) => sameConversation(other, request));
      if (conversation && (await services.terminals.reveal(conversation))) return undefined;
      throw new Error(vscode.l10n.t('That conversation has no terminal in this window.'));
    }
    case 'command':
      await vscode.commands.executeCommand(request.name, { project: project.id, session, ticket: request.ticket });
      return undefined;
  }
}

/** The line is looked up now, since a view knows none. */
function locate(
  session: Session,
  { document, record: key, detail }: Extract<Request, { kind: 'openDocument' }>,
): { file: string; line?: number } {
  const name = isDocumentKind(document) ? document : 'plan';
  const records = name === 'plan' ? [] : loaded({ session, readings: new Readings() }, name).records;
  const record = byKey(records).get(key ?? '');
  if (!record) return { file: relativePath(session.workspace.root, locateDocument(session, name).file) };
  const { detailFile } =
    name === 'tickets' ? loadTicketDetail(session, record as Ticket) : (record as { detailFile?: string });
  return detail && detailFile ? { file: detailFile } : record;
}
