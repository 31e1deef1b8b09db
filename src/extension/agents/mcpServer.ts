import path from 'node:path';
import * as vscode from 'vscode';
import { VERSION } from '../../core/version';
import { hasStore } from '../../store/workspace';
import { runtimeOf } from '../projects/host';
import type { Projects } from '../projects/projects';

/** Offers `carryover mcp` to the editor's chats, once for each project that has a store. */
export function provideMcpServer(context: vscode.ExtensionContext, projects: Projects): vscode.Disposable {
  // Some editors that are built on VS Code lack this API.
  const api = vscode.lm as Partial<typeof vscode.lm> | undefined;
  const changed = new vscode.EventEmitter<void>();
  let offered: string | undefined;

  function definitions(): vscode.McpStdioServerDefinition[] {
    const { node, bundles } = runtimeOf(context);
    const served = vscode.workspace.isTrusted ? projects.all().filter(({ workspace }) => hasStore(workspace)) : [];
    return served.map(({ name, workspace }) => {
      const label = served.length > 1 ? `Carryover ${name}` : 'Carryover';
      const words = [path.join(bundles, 'cli.js'), 'mcp', '-C', workspace.tree];
      const env = { ELECTRON_RUN_AS_NODE: '1', CARRYOVER_SESSION: null };
      return new vscode.McpStdioServerDefinition(label, node, words, env, VERSION);
    });
  }

  function update(): void {
    if (offered !== undefined && offered !== JSON.stringify(definitions())) changed.fire();
  }

  const registration = api?.registerMcpServerDefinitionProvider?.('carryover', {
    onDidChangeMcpServerDefinitions: changed.event,
    provideMcpServerDefinitions() {
      const present = definitions();
      offered = JSON.stringify(present);
      return present;
    },
  });
  return vscode.Disposable.from(
    ...(registration ? [registration] : []),
    changed,
    projects.onDidChange(({ everything, sessions }) => {
      if (everything || sessions.length > 0) update();
    }),
    projects.onDidReopen(update),
    vscode.workspace.onDidGrantWorkspaceTrust(update),
  );
}
