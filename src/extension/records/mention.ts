import * as vscode from 'vscode';
import { mentionedIds } from '../../core/documents/ids';

export interface Mention {
  readonly id: string;
  readonly range: vscode.Range;
  /** The word before a slash, as in `login/T-001`. It may be a session, or just a folder such as `tickets`. */
  readonly qualifier: string | undefined;
}

export function mentionAt(document: vscode.TextDocument, { line, character }: vscode.Position): Mention | undefined {
  const { text } = document.lineAt(line);
  let end = 0;
  for (const id of mentionedIds(text)) {
    const start = text.indexOf(id, end);
    end = start + id.length;
    if (character < start || character > end) continue;
    const qualifier = /([^\s/([`"',]+)\/$/.exec(text.slice(Math.max(0, start - 130), start))?.[1];
    return { id, qualifier, range: new vscode.Range(line, start, line, end) };
  }
  return undefined;
}
