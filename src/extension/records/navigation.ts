import * as vscode from 'vscode';
import { findSession } from '../../store/sessions';
import { ownerOf } from '../projects/owner';
import { uriOf, type Project } from '../projects/project';
import type { Projects } from '../projects/projects';
import { clip, markdownText } from '../ui/text';
import { cardsFor, type Card } from './cards';
import { mentionAt } from './mention';

const MARKDOWN_FILES: vscode.DocumentSelector = { scheme: 'file', language: 'markdown' };
const DETAIL_FOLDERS = new Set(['tickets', 'decisions']);

/** Hover and Go to Definition on the ids in a session's files. */
export function registerNavigation(projects: Projects): vscode.Disposable {
  function lookUp(document: vscode.TextDocument, position: vscode.Position) {
    const mention = mentionAt(document, position);
    const owner = mention && ownerOf(projects, document.uri);
    if (!mention || !owner) return undefined;
    const { id, range, qualifier } = mention;
    // In "T-001/T-002" the first word is no session, but in "gone/T-001" it is one that must not be taken for ours.
    const isOwn = qualifier === undefined || DETAIL_FOLDERS.has(qualifier) || cardsFor(owner.session, qualifier)[0];
    const session = isOwn ? owner.session : findSession(owner.project.workspace, qualifier);
    const cards = session ? cardsFor(session, id) : [];
    return cards.length > 0 ? { project: owner.project, range, cards } : undefined;
  }

  return vscode.Disposable.from(
    vscode.languages.registerHoverProvider(MARKDOWN_FILES, {
      provideHover(document, position) {
        const found = lookUp(document, position);
        return found && new vscode.Hover(found.cards.map(hoverOf), found.range);
      },
    }),
    vscode.languages.registerDefinitionProvider(MARKDOWN_FILES, {
      provideDefinition(document, position) {
        const found = lookUp(document, position);
        return found?.cards.map((card) => ({
          ...definitionOf(found.project, card, document.uri),
          originSelectionRange: found.range,
        }));
      },
    }),
  );
}

/** The detail file, and from there the line in the index. */
function definitionOf(project: Project, card: Card, from: vscode.Uri): vscode.LocationLink {
  const detail = card.detailFile === undefined ? undefined : uriOf(project, card.detailFile);
  const [targetUri, line] =
    detail && detail.fsPath !== from.fsPath ? [detail, 1] : [uriOf(project, card.file), card.line];
  return { targetUri, targetRange: new vscode.Range(line - 1, 0, line - 1, 0) };
}

function hoverOf({ id, title, state, fields }: Card): vscode.MarkdownString {
  return new vscode.MarkdownString(
    [
      `**${markdownText(id)}** ${markdownText(title)}`,
      markdownText(state.filter(Boolean).join(' · ')),
      ...fields.flatMap(([label, value]) => (value ? `**${label}**: ${markdownText(clip(value, 400))}` : [])),
    ].join('\n\n'),
  );
}
