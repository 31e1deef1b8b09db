import { setTimeout as pause } from 'node:timers/promises';
import * as vscode from 'vscode';

const LOAD_MS = 500;

/**
 * Asks twice. In a window that has shown no Welcome page, the first request only makes the editor load extensions'
 * walkthroughs, and it opens its own. Where the first worked, the second changes nothing.
 */
export async function openWalkthrough({ extension }: vscode.ExtensionContext): Promise<void> {
  const open = () => vscode.commands.executeCommand('workbench.action.openWalkthrough', `${extension.id}#getStarted`);
  await open();
  await pause(LOAD_MS);
  await open();
}
