import * as vscode from 'vscode';
import { registerDashboard } from './dashboard';
import { Actions } from './projects/actions';
import { openFile } from './projects/openFile';
import { Projects } from './projects/projects';
import { Terminals } from './projects/terminals';
import type { Services } from './services';

export function activate(context: vscode.ExtensionContext): void {
  const log = vscode.window.createOutputChannel('Carryover', { log: true });
  const projects = new Projects(context.workspaceState, log);
  const terminals = new Terminals();
  const services: Services = { log, projects, terminals, openFile, actions: new Actions(projects, log) };
  context.subscriptions.push(log, projects, terminals, registerDashboard(context, services));
  void vscode.commands.executeCommand('setContext', 'carryover.hasSessions', true);
}
