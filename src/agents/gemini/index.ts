import path from 'node:path';
import { namesIn, readIfPresent, readJson } from '../../store/files/disk';
import { ancestorsOf } from '../../store/git/checkout';
import type { Agent, Obstacle } from '../agent';
import { conversationAbove, unnamedConversation } from '../ancestry';
import type { Environment } from '../environment';
import { approvableCommands } from '../launcher';
import { objectOf, type Payload } from '../payload';
import { hookLine, oneShellLines } from '../setup/hookLine';
import { hooksPart } from '../setup/hooks';
import { ownInstructionParts } from '../setup/instructions';
import { parseSettings } from '../setup/json';
import type { SetupPart, SetupPlace } from '../setup/part';
import { rulesPart } from '../setup/rules';
import { markdownSubagent } from '../skill/formats';
import { hasLineSince } from '../transcript';
import { geminiHistory } from './history';
import { geminiHome, geminiProtocol } from './protocol';
import { geminiUnattended } from './unattended';

const REPLY = '"type":"gemini"';

const folderOf = ({ project, root, env }: SetupPlace): string =>
  project ? path.join(root, '.gemini') : geminiHome(env);
const settingsFile = (place: SetupPlace): string => path.join(folderOf(place), 'settings.json');

/** Always the user's own: Gemini CLI reads no policy from a repository. */
function approvalPart({ env, preapproved }: SetupPlace): SetupPart {
  const prefixes = approvableCommands(env).flatMap((word) => preapproved.map((name) => `${word} ${name}`));
  return rulesPart(path.join(geminiHome(env), 'policies', 'carryover.toml'), [
    '[[rule]]',
    'toolName = "run_shell_command"',
    'decision = "allow"',
    'priority = 100',
    'commandPrefix = [',
    ...prefixes.map((prefix) => `  ${JSON.stringify(prefix)},`),
    ']',
  ]);
}

/** Transcripts are kept as `tmp/PROJECT/chats/session-TIME-ID.jsonl`, with the id's first eight characters. */
function transcriptsOf(cwd: string, env: Environment): string[] {
  const projects = objectOf(objectOf(readJson(path.join(geminiHome(env), 'projects.json'))).projects);
  const name = projects[cwd] ?? projects[cwd.toLowerCase()];
  if (typeof name !== 'string') return [];
  const folder = path.join(geminiHome(env), 'tmp', name, 'chats');
  return namesIn(folder).map((file) => path.join(folder, file));
}

const settingsIn = (file: string): Payload => objectOf(parseSettings(readIfPresent(file) ?? '', file));

function isTrusted({ root, env }: SetupPlace): boolean {
  const { folderTrust } = objectOf(settingsIn(geminiProtocol.userHooksFile(env)).security);
  if (objectOf(folderTrust).enabled === false || env.GEMINI_CLI_TRUST_WORKSPACE === 'true') return true;
  const rules = Object.entries(settingsIn(path.join(geminiHome(env), 'trustedFolders.json')));
  const ruleFor = (folder: string) =>
    rules.find(([named, level]) => !path.relative(level === 'TRUST_PARENT' ? path.dirname(named) : named, folder));
  // With no rule it asks at its first start there.
  return ancestorsOf(root).map(ruleFor).find(Boolean)?.[1] !== 'DO_NOT_TRUST';
}

function obstacles(place: SetupPlace): Obstacle[] {
  const files = new Set([false, true].map((project) => settingsFile({ ...place, project })));
  const disabled = [...files].flatMap((file): Obstacle[] => {
    const { enabled, disabled: names } = objectOf(settingsIn(file).hooksConfig);
    const isNamed = Array.isArray(names) && names.some((name) => /\.carryover.* hook gemini/.test(String(name)));
    const setting = enabled === false ? 'hooksConfig.enabled' : isNamed && 'hooksConfig.disabled';
    return setting ? [{ code: 'hooks-disabled', values: { file, setting } }] : [];
  });
  return isTrusted(place) ? disabled : [...disabled, { code: 'folder-untrusted', values: { folder: place.root } }];
}

export const gemini: Agent = {
  ...geminiProtocol,
  title: 'Gemini CLI',
  history: geminiHistory,
  afterSetup: 'Gemini CLI runs hooks only in a folder that you have told it to trust.',
  mcpClient: /^gemini-cli/,
  // Its shell says that it is Gemini's, and not which conversation's.
  conversationIn: (env, workspace) =>
    env.GEMINI_CLI === '1' ? (conversationAbove('gemini', workspace, env) ?? unnamedConversation()) : undefined,
  isAttended: (_, env, program) =>
    env.CI !== 'true' && !program?.argv.some((word) => /^(?:-p|--prompt)(?:=|$)/.test(word)),
  cli: {
    program: 'gemini',
    unattended: geminiUnattended,
    hasConversation: (id, cwd, env) =>
      /^[\da-f-]{36}$/.test(id) &&
      transcriptsOf(cwd, env).some((file) => file.endsWith(`-${id.slice(0, 8)}.jsonl`) && hasLineSince(file, REPLY, 0)),
    workedSince: (time, cwd, env) => transcriptsOf(cwd, env).some((file) => hasLineSince(file, REPLY, time)),
    launchArguments: ({ resume, prompt }) => [
      ...(resume ? ['--resume', resume] : []),
      ...(prompt ? ['--prompt-interactive', prompt] : []),
    ],
  },
  setup: {
    folder: folderOf,
    hooks: (place) =>
      hooksPart({
        file: settingsFile(place),
        events: geminiProtocol.events,
        hook: { type: 'command', command: hookLine('gemini', place.project) },
        layout: 'grouped',
        replaces: oneShellLines('gemini', place.project),
      }),
    approval: approvalPart,
    instructions: (place) => ownInstructionParts(place, 'GEMINI.md'),
    obstacles,
    subagentFile: (subagent) => markdownSubagent(subagent, ['read_file', 'grep_search', 'glob', 'run_shell_command']),
  },
};
