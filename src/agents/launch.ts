import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { pathKey } from '../store/programs';
import type { Session } from '../store/sessions';
import { isRunning, listConversations } from '../store/state/conversations';
import type { Agent, Launch } from './agent';
import { findAgent } from './agents';
import type { Environment } from './environment';
import type { InstalledAgent } from './installed';
import { launcherFolder } from './launcher';
import { powerShellText, powerShellWord, programWord, shellWord } from './quoting';
import { runnable } from './windows';

export interface LaunchOptions {
  readonly fresh?: boolean | undefined;
  /** The first message. Only an agent with an adapter is given it. */
  readonly prompt?: string | undefined;
  /** In place of the arguments that open a conversation in the terminal. */
  readonly words?: readonly string[];
  readonly env?: Readonly<Record<string, string>>;
}

const HELP_TIMEOUT_MS = 5000;

export function planLaunch(
  installed: InstalledAgent,
  session: Session,
  env: Environment,
  options: LaunchOptions,
): Launch {
  const agent = findAgent(installed.name);
  const resume = agent && !options.fresh ? resumable(agent, session, env) : undefined;
  const request = { resume, prompt: options.prompt, help: () => helpOf(installed, env) };
  const inherited = env[pathKey(env)]?.split(path.delimiter) ?? [];
  return {
    agent: installed.name,
    session: session.id,
    command: runnable([...installed.command, ...(options.words ?? agent?.cli?.launchArguments(request) ?? [])], env),
    env: {
      CARRYOVER_SESSION: session.id,
      CODEX_SESSION_ID: session.id,
      [pathKey(env)]: [...new Set([launcherFolder(env), ...inherited])].join(path.delimiter),
      ...options.env,
    },
    cwd: session.workspace.tree,
    resumes: resume,
  };
}

function helpOf({ command }: InstalledAgent, env: Environment): string {
  const [program, ...words] = runnable([...command, '--help'], env);
  const { error, stdout } = spawnSync(program, words, {
    env,
    encoding: 'utf8',
    timeout: HELP_TIMEOUT_MS,
    windowsHide: true,
  });
  return error ? '' : stdout;
}

/** The session's last conversation with this agent, else the one that its folder is named after. */
function resumable(agent: Agent, { id, workspace }: Session, env: Environment): string | undefined {
  const known = listConversations(workspace).filter((conversation) => conversation.agent === agent.name);
  const own = known.filter(
    ({ binding }) => binding?.session === id && binding.role === 'implementer' && !binding.reader,
  );
  const namesake = known.find((conversation) => conversation.id === id) ?? { agent: agent.name, id };
  const candidates = 'binding' in namesake && namesake.binding ? own : [...own, namesake];
  // One that never had a prompt was not saved by the agent, and does not hide the one before it.
  const last = candidates.find(
    (conversation) => isRunning(conversation) || agent.cli?.hasConversation?.(conversation.id, workspace.tree, env),
  );
  return last && !isRunning(last) ? last.id : undefined;
}

function powerShellLine({ command: [program, ...words], env }: Launch): string {
  const variables = Object.entries(env).map(([name, value]) =>
    name.toUpperCase() === 'PATH'
      ? `$env:Path = ${powerShellText(`${value.split(';')[0] ?? ''};`)} + $env:Path`
      : `$env:${name} = ${powerShellText(value)}`,
  );
  return [...variables, [programWord(program, 'win32'), ...words.map(powerShellWord)].join(' ')].join('; ');
}

/** For a person to read, or to paste into sh or, on Windows, PowerShell. */
export function launchLine(launch: Launch, platform: string = process.platform): string {
  if (platform === 'win32') return powerShellLine(launch);
  const { command, env } = launch;
  const variables = Object.entries(env).map(([name, value]) =>
    name === 'PATH' ? `PATH=${shellWord(value.split(path.delimiter)[0] ?? '')}:"$PATH"` : `${name}=${shellWord(value)}`,
  );
  return [...variables, ...command.map(shellWord)].join(' ');
}
