import path from 'node:path';
import { dialectOf } from './dialects/index.js';

/** The arguments of the interactive launch: those of `command`, or the agent's usual ones. */
export function launchArgumentsOf({ agent, command, resume }) {
  const dialect = dialectOf(agent);
  if (!command) return [...(resume ? dialect.resumeArguments(resume) : []), ...dialect.defaultArguments];
  if (resume) throw new Error('Give either "command" or "resume": a command names its own conversation.');
  if (path.basename(command[0]) !== agent)
    throw new Error(`The command ${JSON.stringify(command)} does not start ${agent}.`);
  return command.slice(1);
}
