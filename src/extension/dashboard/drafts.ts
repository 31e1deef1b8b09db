import type * as vscode from 'vscode';
import type { Surface } from './page';

/** What the person has typed into the tab or the sidebar and not saved. A webview's own state goes when its tab closes. */
export class Drafts {
  private readonly name: string;

  constructor(
    private readonly memento: vscode.Memento,
    surface: Surface,
  ) {
    this.name = `drafts of the ${surface}`;
  }

  all(): Readonly<Record<string, unknown>> {
    return this.memento.get(this.name, {});
  }

  /** No value drops the draft. */
  set(key: string, value: unknown): void {
    const others = Object.entries(this.all()).filter(([other]) => other !== key);
    void this.memento.update(this.name, Object.fromEntries(value === undefined ? others : [...others, [key, value]]));
  }
}
