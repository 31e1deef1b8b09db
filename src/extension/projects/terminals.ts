import * as vscode from 'vscode';
import type { Conversation } from '../../store/state/conversations';
import { ancestorsOfProcess } from '../../store/state/processes';

type Located = Pick<Conversation, 'presence'>;

/** Finds the terminal that a conversation runs in, also where the person started the agent by hand. */
export class Terminals implements vscode.Disposable {
  private readonly changed = new vscode.EventEmitter<void>();
  readonly onDidChange = this.changed.event;
  private readonly subscriptions = vscode.Disposable.from(
    this.changed,
    vscode.window.onDidOpenTerminal(() => this.changed.fire()),
    vscode.window.onDidCloseTerminal(() => this.changed.fire()),
  );

  async has(conversation: Located): Promise<boolean> {
    return (await this.find(conversation)) !== undefined;
  }

  async reveal(conversation: Located): Promise<boolean> {
    const terminal = await this.find(conversation);
    terminal?.show();
    return terminal !== undefined;
  }

  dispose(): void {
    this.subscriptions.dispose();
  }

  private async find({ presence }: Located): Promise<vscode.Terminal | undefined> {
    if (!presence?.process || presence.ended || vscode.window.terminals.length === 0) return undefined;
    const lineage = ancestorsOfProcess(presence.process);
    const terminals = vscode.window.terminals.filter((terminal) => !terminal.exitStatus);
    const pids = await Promise.all(terminals.map(processIdOf));
    return terminals.find((_, index) => lineage.includes(pids[index] ?? -1));
  }
}

const PROCESS_ID_WAIT_MS = 500;

/** The promise never settles for a terminal whose program failed to start. */
function processIdOf(terminal: vscode.Terminal): Promise<number | undefined> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, PROCESS_ID_WAIT_MS, undefined);
    void terminal.processId.then((pid) => {
      clearTimeout(timer);
      resolve(pid);
    });
  });
}
