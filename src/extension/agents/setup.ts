import path from 'node:path';
import * as vscode from 'vscode';
import type { ActionOutput } from '../../actions';
import type { Agent } from '../../agents/agent';
import { AGENTS } from '../../agents/agents';
import { homeOf } from '../../agents/environment';
import { isSetupDue } from '../../agents/setup/changes';
import { isInside, relativePath } from '../../store/files/disk';
import { readChoices, recordChoices } from '../../store/state/checkout';
import { editorEnvironment } from '../projects/host';
import type { Project } from '../projects/project';
import type { Services } from '../services';
import { pickProject, projectsNamed } from '../ui/pickSession';
import { plain } from '../ui/text';

type Preview = ActionOutput<'setup'>;

/** What is given is not asked for. */
interface Named {
  readonly project?: string | undefined;
  readonly agent?: string | undefined;
}

const PREVIEW_SCHEME = 'carryover-setup';
let previewText = '';

export const registerSetupPreview = (): vscode.Disposable =>
  vscode.workspace.registerTextDocumentContentProvider(PREVIEW_SCHEME, {
    provideTextDocumentContent: () => previewText,
  });

/** Before an agent's first start in a checkout. Returns whether to go on and start it. */
export async function offerSetup(services: Services, project: Project, agent: Agent): Promise<boolean> {
  const { declinedSetup = [] } = readChoices(project.workspace);
  const place = { env: editorEnvironment(), root: project.workspace.tree, project: false, preapproved: [] };
  if (declinedSetup.includes(agent.name) || !isSetupDue(agent, place)) return true;
  const decline = vscode.l10n.t('Start Without');
  const outcome = await confirmSetup(services, project, agent, [decline]);
  if (outcome === 'declined') recordChoices(project.workspace, { declinedSetup: [...declinedSetup, agent.name] });
  return outcome !== 'cancelled';
}

export async function setUpAgent(services: Services, given: Named): Promise<void> {
  const { project, agent } = (await pickAgentIn(services, vscode.l10n.t('Set Up an Agent'), given)) ?? {};
  if (project && agent && (await confirmSetup(services, project, agent, [])) === 'done')
    void vscode.window.showInformationMessage(vscode.l10n.t('{0} is set up.', agent.title));
}

export async function removeAgentSetup(services: Services): Promise<void> {
  const { project, agent } = (await pickAgentIn(services, vscode.l10n.t("Remove an Agent's Setup"))) ?? {};
  if (!project || !agent) return;
  const input = { agent: agent.name, remove: true };
  const { changes } = await services.actions.call('setup', { ...input, dryRun: true }, { project });
  if (changes.length === 0) {
    void vscode.window.showInformationMessage(vscode.l10n.t('{0} has no Carryover setup.', agent.title));
    return;
  }
  const detail = [...changeLines(project, changes), '', vscode.l10n.t('Your own settings and your records stay.')];
  const confirmed = await vscode.window.showWarningMessage(
    vscode.l10n.t('Remove Carryover from {0}?', agent.title),
    { modal: true, detail: detail.join('\n') },
    vscode.l10n.t('Remove'),
  );
  if (!confirmed) return;
  await services.actions.call('setup', input, { project });
  void vscode.window.showInformationMessage(vscode.l10n.t('Carryover was removed from {0}.', agent.title));
}

async function pickAgentIn({ projects }: Services, title: string, given: Named = {}) {
  const project = await pickProject(projectsNamed(projects, given.project), title);
  const items = AGENTS.map((agent) => ({ label: agent.title, agent }));
  const named = items.find(({ agent }) => agent.name === given.agent);
  const options = { title, placeHolder: vscode.l10n.t('Pick an agent'), ignoreFocusOut: true };
  const item = project && (named ?? (await vscode.window.showQuickPick(items, options)));
  return item && { project, agent: item.agent };
}

async function confirmSetup(
  { actions }: Services,
  project: Project,
  agent: Agent,
  refusals: readonly string[],
): Promise<'done' | 'declined' | 'cancelled'> {
  const preview = await actions.call('setup', { agent: agent.name, dryRun: true }, { project });
  const accept = vscode.l10n.t('Set Up');
  const answer = preview.changes.length === 0 ? accept : await ask(project, agent, preview, [accept, ...refusals]);
  if (answer !== accept) return answer === undefined ? 'cancelled' : 'declined';
  const { next } = await actions.call('setup', { agent: agent.name }, { project });
  // Without a button, a notification is cut off after one line.
  if (next) void vscode.window.showInformationMessage(plain(translated(next)), vscode.l10n.t('OK'));
  return 'done';
}

async function ask(project: Project, agent: Agent, preview: Preview, answers: string[]): Promise<string | undefined> {
  const question = vscode.l10n.t('Set up {0}, so that it is briefed after every compaction?', agent.title);
  const launcher = { file: preview.launcher, what: vscode.l10n.t('the carryover command') };
  const detail = [
    vscode.l10n.t('This adds:'),
    ...changeLines(project, [...preview.changes, launcher]),
    '',
    vscode.l10n.t('Your own settings stay. "Carryover: Remove an Agent\'s Setup" undoes it.'),
  ].join('\n');
  const showLines = vscode.l10n.t('Show the Lines');
  const answer = await vscode.window.showInformationMessage(question, { modal: true, detail }, ...answers, showLines);
  if (answer !== showLines) return answer;

  previewText = preview.changes
    .flatMap(({ file, added }) => [`+++ ${file}`, ...added.map((line) => `+${line}`), ''])
    .join('\n');
  // The editor keeps a document's text by its address.
  const uri = vscode.Uri.from({ scheme: PREVIEW_SCHEME, path: `${agent.name}-setup.diff`, query: `${Date.now()}` });
  await vscode.window.showTextDocument(uri);
  // A dialog would keep the person from scrolling.
  return vscode.window.showQuickPick(answers, { title: question, ignoreFocusOut: true });
}

function changeLines({ workspace }: Project, changes: readonly { file: string; what: string }[]): string[] {
  const home = homeOf(editorEnvironment());
  const short = (file: string): string => {
    if (isInside(workspace.tree, file)) return relativePath(workspace.tree, file);
    return isInside(home, file) ? path.join('~', path.relative(home, file)) : file;
  };
  return changes.map(({ file, what }) => `• ${short(file)}: ${what.split(', and ').map(translated).join('; ')}`);
}

/** The adapters speak English. What has no translation is shown as they say it. */
function translated(text: string): string {
  const events = /^a hook for (\d+) events$/.exec(text)?.[1];
  return events === undefined ? vscode.l10n.t(text) : vscode.l10n.t('a hook for {0} events', events);
}
