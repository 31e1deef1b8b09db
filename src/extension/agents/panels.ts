import * as vscode from 'vscode';
import type { Agent, PanelAgent } from '../../agents/agent';
import { commandFor } from '../../agents/agents';
import { powerShellWord, shellWord } from '../../agents/quoting';
import { panelPrompt } from '../../core/briefing/firstPrompts';
import { editorEnvironment } from '../projects/host';
import type { Project } from '../projects/project';
import type { Services } from '../services';

/** A panel skips hooks that are not trusted, and says nothing. Gives where to start after all, or nothing for a cancel. */
export async function checkTrust(
  { actions }: Services,
  project: Project,
  { name, title }: Agent,
): Promise<'panel' | 'terminal' | undefined> {
  const { findings, agents } = await actions.call('doctor', {}, { project });
  const isUntrusted = findings.some(({ agent, code }) => agent === name && /^hooks-(?:untrusted|changed)$/.test(code));
  if (!isUntrusted) return 'panel';
  const [terminal, panel] = [vscode.l10n.t('Start in a Terminal'), vscode.l10n.t('Open the Panel Anyway')];
  const detail = vscode.l10n.t(
    'Start {0} once in a terminal, and at "Hooks need review" choose "Trust all and continue". Until then it is not guarded, nor briefed after a compaction.',
    title,
  );
  const answer = await vscode.window.showWarningMessage(
    vscode.l10n.t('The {0} panel skips hooks that you have not trusted, and never asks.', title),
    { modal: true, detail },
    ...(agents.some((agent) => agent.name === name && agent.program) ? [terminal] : []),
    panel,
  );
  return answer === undefined ? undefined : answer === terminal ? 'terminal' : 'panel';
}

/** The prompt is filled in and never sent, so that the person can add their request. */
export async function openPanel({ name, title, panel }: PanelAgent, session: string, ticket?: string): Promise<void> {
  const word = (process.platform === 'win32' ? powerShellWord : shellWord)(session);
  const prompt = panelPrompt(session, `${commandFor(name, editorEnvironment())} use ${word}`, ticket);
  const opening = panel.open(prompt);
  const link = { scheme: vscode.env.uriScheme, authority: panel.extension };
  const commands = 'path' in opening ? [['vscode.open', vscode.Uri.from({ ...link, ...opening })] as const] : opening;
  if (panel.needsPaste) await vscode.env.clipboard.writeText(prompt);
  for (const [command, ...given] of commands) await vscode.commands.executeCommand(command, ...given);
  if (panel.needsPaste)
    void vscode.window.showInformationMessage(
      vscode.l10n.t('The prompt is on the clipboard. Paste it into a new {0} chat.', title),
    );
}
