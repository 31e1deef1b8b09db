import * as vscode from 'vscode';
import { startProgramsOnlyIf } from '../store/programs';
import { provideCommandLine } from './agents/commandLine';
import { provideMcpServer } from './agents/mcpServer';
import { registerSetupPreview } from './agents/setup';
import { commandRunner } from './commands';
import type { RunCommand } from './commands/names';
import { registerDashboard } from './dashboard';
import { followProjectFiles } from './evidence/followFiles';
import { notifyWhenBlocked } from './notices/blocked';
import { followLosses } from './notices/losses';
import { showProblems } from './notices/problems';
import { showStatusBar } from './notices/statusBar';
import { Actions } from './projects/actions';
import { keepContextKeys } from './projects/contextKeys';
import { hostOf } from './projects/host';
import { openFile } from './projects/openFile';
import { Projects } from './projects/projects';
import { SessionFeed } from './projects/sessionFeed';
import { Terminals } from './projects/terminals';
import { registerOriginals } from './records/changes';
import { registerNavigation } from './records/navigation';
import { notifyWhenRunEnds } from './run/ending';
import type { Reveal, Services } from './services';
import { registerWelcome } from './welcome/welcome';

/** Only builds objects. Whatever reads the disk waits for a later turn of the event loop. */
export function assemble(context: vscode.ExtensionContext): RunCommand {
  startProgramsOnlyIf(() => vscode.workspace.isTrusted);
  const log = vscode.window.createOutputChannel('Carryover', { log: true });
  const projects = new Projects(context.workspaceState, log);
  const terminals = new Terminals();
  const actions = new Actions(projects, hostOf(context), log);
  const services: Services = { log, projects, terminals, actions, openFile };
  const feed = new SessionFeed(projects, log);
  const dashboard = registerDashboard(context, services);
  const reveal: Reveal = async ({ project, session }, target) => {
    projects.select(project, session.id);
    await dashboard.reveal(target);
  };

  context.subscriptions.push(
    dashboard,
    keepContextKeys(services),
    registerWelcome(services),
    registerSetupPreview(),
    registerOriginals(),
    registerNavigation(projects),
    showStatusBar(services, reveal),
    showProblems(projects, feed),
    notifyWhenBlocked(feed, reveal, log),
    notifyWhenRunEnds(services),
    provideCommandLine(context, log),
    provideMcpServer(context, projects),
    followProjectFiles(services),
    followLosses(services),
    feed,
    terminals,
    projects,
    log,
  );
  return commandRunner(context, services, dashboard, reveal);
}
