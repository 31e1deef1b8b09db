import * as v from 'valibot';
import { Refusal } from '../core/refusal';
import { readIfPresent } from '../store/files/disk';
import { findProgram } from '../store/programs';
import { AGENTS } from './agents';
import { userPath, type Environment } from './environment';
import { parseSettings } from './setup/json';

/** Launch commands by name, each a program and its arguments. They come from the user's own settings, never a project's. */
export type OtherAgents = Readonly<Record<string, readonly string[]>>;

export interface InstalledAgent {
  readonly name: string;
  readonly title: string;
  /** The program's full path, then any arguments from the settings. */
  readonly command: readonly [string, ...string[]];
}

const USER_SETTINGS = v.object({ agents: v.optional(v.record(v.string(), v.array(v.string()))) });

function userAgents(env: Environment): OtherAgents {
  const file = userPath(env, 'settings.json');
  const settings = v.safeParse(USER_SETTINGS, parseSettings(readIfPresent(file) ?? '{}', file));
  if (settings.success) return settings.output.agents ?? {};
  throw new Refusal(
    'invalid',
    `"agents" in ${file} must give a list of words for each name.`,
    'For example: { "agents": { "aider": ["aider", "--no-auto-commits"] } }',
  );
}

function knownAgents(env: Environment, others: OtherAgents = {}): InstalledAgent[] {
  const builtIn: OtherAgents = Object.fromEntries(
    AGENTS.flatMap(({ name, cli }) => (cli ? [[name, [cli.program]]] : [])),
  );
  return Object.entries({ ...builtIn, ...userAgents(env), ...others }).map(([name, [program = name, ...words]]) => ({
    name,
    title: AGENTS.find((agent) => agent.name === name)?.title ?? name,
    command: [program, ...words],
  }));
}

function located(agent: InstalledAgent, env: Environment): InstalledAgent | undefined {
  const [program, ...words] = agent.command;
  const found = findProgram(program, env);
  return found === undefined ? undefined : { ...agent, command: [found, ...words] };
}

export const installedAgents = (env: Environment, others?: OtherAgents): InstalledAgent[] =>
  knownAgents(env, others).flatMap((agent) => located(agent, env) ?? []);

/** With `lenient`, as for a line that is only printed, a program that is not on PATH keeps its bare name. */
export function requireInstalled(
  name: string,
  env: Environment,
  others?: OtherAgents,
  lenient = false,
): InstalledAgent {
  const known = knownAgents(env, others);
  const agent = known.find((candidate) => candidate.name === name);
  if (!agent)
    throw new Refusal(
      'not-found',
      `No agent is named "${name}". There are: ${known.map((candidate) => candidate.name).join(', ')}.`,
      `Add its command under "agents" in ${userPath(env, 'settings.json')}.`,
    );
  const found = located(agent, env) ?? (lenient ? agent : undefined);
  if (found) return found;
  throw new Refusal('not-found', `"${agent.command[0]}" is not on PATH.`, `Install ${agent.title}, then try again.`);
}
