import fs from 'node:fs';
import path from 'node:path';
import { namesIn, readIfPresent } from '../../store/files/disk';
import { STATE } from '../../store/state/files';
import type { Agent, Obstacle } from '../agent';
import { conversationAbove, unnamedConversation } from '../ancestry';
import type { Environment } from '../environment';
import { approvableCommands } from '../launcher';
import { objectOf } from '../payload';
import { hookLine } from '../setup/hookLine';
import { hooksPart } from '../setup/hooks';
import { parseSettings } from '../setup/json';
import type { SetupPlace } from '../setup/part';
import { rulesPart } from '../setup/rules';
import { markdownSubagent } from '../skill/formats';
import { hasLineSince, transcriptLines } from '../transcript';
import { approvalsFile } from './approval';
import { copilotHome, copilotProtocol, transcriptOf } from './protocol';
import { copilotUnattended } from './unattended';

const folder = ({ project, root, env }: SetupPlace): string =>
  project ? path.join(root, '.github') : copilotHome(env);
const conversationsFolder = (env: Environment): string => path.join(copilotHome(env), 'session-state');

function obstacles({ env }: SetupPlace): Obstacle[] {
  return ['settings.json', 'config.json'].flatMap((name): Obstacle[] => {
    const file = path.join(copilotHome(env), name);
    const { disableAllHooks } = objectOf(parseSettings(readIfPresent(file) ?? '', file));
    return disableAllHooks === true ? [{ code: 'hooks-disabled', values: { file, setting: 'disableAllHooks' } }] : [];
  });
}

export const copilot: Agent = {
  ...copilotProtocol,
  title: 'GitHub Copilot',
  mcpClient: /^(?:github-copilot|copilot|Visual Studio Code)/i,
  conversationIn(env, workspace) {
    const id = env.COPILOT_AGENT_SESSION_ID;
    const isOwnShell = [env.COPILOT_AGENT, env.COPILOT_CLI].includes('1') || env.AI_AGENT?.startsWith('github_copilot');
    if (!id && !isOwnShell) return undefined;
    if (id && STATE.presence(workspace, { agent: 'copilot', id }).read()) return id;
    // A subagent's shell has an id that no hook sees, and the Local harness's has none.
    return conversationAbove('copilot', workspace, env) ?? id ?? unnamedConversation();
  },
  isAttended: (_, __, program) => !program?.argv.some((word) => /^(?:-p|--prompt)(?:=|$)/.test(word)),
  // An editor serves all its chats from one process, and starts that with one of these flags.
  clearsSilently: ({ argv }) => !argv.some((word) => /^--(?:server|headless|stdio|acp|type)\b/.test(word)),
  cli: {
    program: 'copilot',
    unattended: copilotUnattended,
    launchArguments: ({ resume, prompt }) => [
      ...(resume ? [`--resume=${resume}`] : []),
      ...(prompt ? ['-i', prompt] : []),
    ],
    hasConversation: (id, _, env) => /^[\da-f-]{36}$/.test(id) && fs.existsSync(transcriptOf(id, env)),
    workedSince: (time, cwd, env) =>
      namesIn(conversationsFolder(env))
        .filter((id) => /^[\da-f-]{36}$/.test(id))
        .map((id) => transcriptOf(id, env))
        .some(
          (file) =>
            hasLineSince(file, '"type":"assistant.message"', time) &&
            transcriptLines(file, 'first')[0]?.includes(`"cwd":${JSON.stringify(cwd)}`),
        ),
  },
  panel: {
    extension: 'github.copilot-chat',
    open: (query) => [
      ['workbench.action.chat.open'],
      ['workbench.action.chat.newChat'],
      ['workbench.action.chat.open', { query, isPartialQuery: true }],
    ],
  },
  setup: {
    folder,
    hooks: (place) =>
      hooksPart({
        file: path.join(folder(place), 'hooks', 'carryover.json'),
        events: copilotProtocol.events,
        hook: { type: 'command', command: hookLine('copilot', place.project) },
        layout: 'flat',
      }),
    approval: ({ env, preapproved }) =>
      rulesPart(
        approvalsFile(env),
        approvableCommands(env).flatMap((word) => preapproved.map((name) => `${word} ${name}`)),
      ),
    obstacles,
    subagentFile: (subagent) => ({
      ...markdownSubagent(subagent, ['read', 'search', 'execute']),
      name: `${subagent.name}.agent.md`,
    }),
  },
};
