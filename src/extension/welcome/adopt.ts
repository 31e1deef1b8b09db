import * as vscode from 'vscode';
import { VIEW_OF_DOCUMENT } from '../../protocol/views';
import { inspectFeature } from '../../session/adopt/feature';
import { readImportFile } from '../../session/adopt/importing';
import { readerOf } from '../../session/reader';
import { adoptedPath } from '../../store/documents/adoptedPath';
import { realPath } from '../../store/files/disk';
import { describeProblem } from '../../store/problem';
import { listSessions, requireSession, type Session } from '../../store/sessions';
import type { InSession } from '../projects/owner';
import type { Project } from '../projects/project';
import type { Reveal, Services } from '../services';
import { showError } from '../ui/errors';
import { pickProject, pickSession, projectsNamed } from '../ui/pickSession';
import { KIND_ICONS, plain } from '../ui/text';
import { describeOffer, offersIn, type Offer } from './offer';

export interface AdoptArguments {
  readonly project?: string | undefined;
  readonly session?: string | undefined;
  /** Relative to the project's root. */
  readonly file?: string | undefined;
}

export async function adoptFile(services: Services, reveal: Reveal, given: AdoptArguments): Promise<void> {
  const { projects, actions, log } = services;
  const title = vscode.l10n.t('Adopt an Existing File');
  const project = await pickProject(projectsNamed(projects, given.project), title);
  const file = project && (given.file ?? (await pickFile(project, title)));
  if (!project || file === undefined) return;

  const { workspace } = project;
  const place = adoptedPath(workspace, file);
  const isImport = readImportFile(workspace, place) !== undefined;
  // A feature names its session, and the action names a project's first, so that the board is one click away.
  const isFirst = listSessions(workspace).length === 0;
  const named = given.session ?? inspectFeature(workspace, place)?.name;
  const session = named ?? (isFirst ? undefined : (await pickSession(projects, [project], { title, orNew: true }))?.id);
  if (session === undefined && !isFirst) return;

  const target = { project, session };
  const found = isImport
    ? { ...(await actions.call('import', { path: place }, target)), kind: 'tickets' }
    : await adoptInto(services, place, target);
  if (!found) return;
  const shown = { project, session: requireSession(workspace, found.session) };
  await reveal(shown, { view: VIEW_OF_DOCUMENT[found.kind] });
  const [problem] = isImport ? found.problems : [];
  if (problem) void vscode.window.showWarningMessage(plain(describeProblem(problem)));
  if (isFirst) offerTheRest(services, shown).catch((error: unknown) => showError(error, log));
}

/** `undefined` if the person would rather keep the records that the session has. */
async function adoptInto(
  { actions }: Services,
  path: string,
  target: { project: Project; session: string | undefined },
) {
  const found = await actions.call('adopt', { path, dryRun: true }, target);
  if (found.outcome !== 'adopted' || (found.replaces && !(await confirmReplacing(found.replaces, found.path))))
    return undefined;
  await actions.call('adopt', { path, replace: found.replaces !== undefined }, target);
  return found;
}

function confirmReplacing(present: string, adopted: string): Thenable<string | undefined> {
  return vscode.window.showWarningMessage(
    plain(vscode.l10n.t('Use {0} in place of {1}?', adopted, present)),
    { modal: true, detail: vscode.l10n.t('The records that are there stay on disk, and are no longer shown.') },
    vscode.l10n.t('Adopt'),
  );
}

async function pickFile(project: Project, title: string): Promise<string | undefined> {
  const items = [
    ...offersIn([project]).map((offer) => ({
      label: `$(${KIND_ICONS[offer.kind] ?? 'note'}) ${plain(offer.path)}`,
      description: describeOffer(offer, false),
      file: offer.path,
    })),
    { label: `$(folder-opened) ${vscode.l10n.t('Another File…')}`, file: undefined },
  ];
  const item = items.length === 1 ? items[0] : await vscode.window.showQuickPick(items, { title });
  if (item?.file !== undefined || !item) return item?.file;
  const filters = { Markdown: ['md', 'markdown', 'mdx', 'txt'], 'Beads, Task Master': ['jsonl', 'json'] };
  const [uri] = (await vscode.window.showOpenDialog({ title, defaultUri: project.folder.uri, filters })) ?? [];
  return uri && realPath(uri.fsPath);
}

/** The welcome view is gone by now, and with it the other files that it listed. */
async function offerTheRest({ actions }: Services, { project, session }: InSession): Promise<void> {
  const rest = otherKinds(project, session);
  if (rest.length === 0) return;
  const message = vscode.l10n.t('Show these in the dashboard too? {0}', rest.map((offer) => offer.path).join(', '));
  if (!(await vscode.window.showInformationMessage(plain(message), vscode.l10n.t('Adopt')))) return;
  for (const { path } of rest) await actions.call('adopt', { path }, { project, session: session.id });
}

/** The likeliest file of each kind that the session has not adopted. Another tool's plan is another session's. */
function otherKinds(project: Project, session: Session): Offer[] {
  const { adopted } = readerOf(session).plan().plan;
  const hasTickets = readerOf(session).tickets().records.length > 0;
  return offersIn([project])
    .filter(({ kind, tool }) => !tool && !adopted[kind] && !(kind === 'tickets' && hasTickets))
    .filter((offer, index, all) => all.findIndex(({ kind }) => kind === offer.kind) === index);
}
