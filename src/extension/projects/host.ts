import * as v from 'valibot';
import * as vscode from 'vscode';
import type { Host } from '../../actions/context';
import type { PanelAgent } from '../../agents/agent';
import { AGENTS } from '../../agents/agents';
import type { Environment } from '../../agents/environment';
import type { OtherAgents } from '../../agents/installed';
import type { Runtime } from '../../agents/launcher';
import { Refusal } from '../../core/refusal';

const AGENT_COMMANDS = v.record(v.string(), v.pipe(v.array(v.string()), v.nonEmpty()));

/** The editor may itself have been opened from an agent's terminal, whose session is not the window's. */
export const editorEnvironment = (): Environment => ({ ...process.env, CARRYOVER_SESSION: undefined });

export const runtimeOf = (context: vscode.ExtensionContext): Runtime => ({
  bundles: context.asAbsolutePath('dist'),
  node: process.execPath,
});

/** The setting has machine scope, so a project's own settings cannot add a command. */
export function otherAgents(): OtherAgents {
  const parsed = v.safeParse(AGENT_COMMANDS, vscode.workspace.getConfiguration('carryover').get('agents', {}));
  if (parsed.success) return parsed.output;
  throw new Refusal(
    'invalid',
    vscode.l10n.t('The setting "carryover.agents" must give a list of words for each name.'),
    vscode.l10n.t('For example: {0}', '{ "aider": ["aider", "--no-auto-commits"] }'),
  );
}

export const installedPanels = (): PanelAgent[] =>
  AGENTS.filter(
    (agent): agent is PanelAgent => !!agent.panel && !!vscode.extensions.getExtension(agent.panel.extension),
  );

/** The setting is read at use, so that a slip in it stops only the starting of agents. */
export const hostOf = (context: vscode.ExtensionContext): Host => ({
  runtime: runtimeOf(context),
  get otherAgents() {
    return otherAgents();
  },
  get panels() {
    return installedPanels().map(({ name }) => name);
  },
});
