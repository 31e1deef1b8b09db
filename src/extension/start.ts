import type * as Editor from 'vscode';
import { loadBundle } from '../store/cache/code';
import { READING_COMMANDS, WRITING_COMMANDS, type RunCommand } from './commands/names';
import type * as Extension from './extension';

/**
 * Registers only the commands, since the editor fails one that is missing when activation ends, but waits for a view's
 * provider. The rest is loaded in a later turn of the event loop, or by a command that comes sooner.
 */
export function activate(context: Editor.ExtensionContext): void {
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- an import would copy every export of the API
  const vscode = require('vscode') as typeof Editor;
  let runCommand: RunCommand | undefined;
  const bundle = () => loadBundle('main.js', { vscode }) as { loadExtension(): typeof Extension };
  const load = (): RunCommand => (runCommand ??= bundle().loadExtension().assemble(context));

  const timer = setTimeout(load);
  context.subscriptions.push(
    { dispose: () => clearTimeout(timer) },
    ...[...READING_COMMANDS, ...WRITING_COMMANDS].map((name) =>
      vscode.commands.registerCommand(`carryover.${name}`, (given: unknown) => load()(name, given)),
    ),
  );
}
