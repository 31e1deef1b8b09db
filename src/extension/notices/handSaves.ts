import * as vscode from 'vscode';
import { realPath } from '../../store/files/disk';

const fileOf = ({ uri }: vscode.TextDocument): string | undefined =>
  uri.scheme === 'file' ? realPath(uri.fsPath) : undefined;

/** Tells whether a file's text is what the person saved in the editor. Only files that were asked about are followed. */
export class HandSaves implements vscode.Disposable {
  private readonly saved = new Map<string, string | undefined>();
  private readonly listener = vscode.workspace.onDidSaveTextDocument((document) => {
    const file = fileOf(document);
    if (file && this.saved.has(file)) this.saved.set(file, document.getText());
  });

  isSaved(path: string, text: string | undefined): boolean {
    const file = realPath(path);
    if (text !== undefined && this.saved.get(file) === text) return true;
    this.saved.set(file, undefined);
    // A busy editor reports a save well after it has reached the disk, and until then the document is dirty.
    return vscode.workspace.textDocuments.some(
      (document) => document.isDirty && fileOf(document) === file && document.getText() === text,
    );
  }

  dispose(): void {
    this.listener.dispose();
  }
}
