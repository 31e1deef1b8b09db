import path from 'node:path';
import { callsOf } from '../actions/aliases';
import { replyOf } from '../actions/masking';
import { runAction } from '../actions/run';
import { callerIn } from '../agents/agents';
import { languageIn, userPath } from '../agents/environment';
import { messageOf, Refusal } from '../core/refusal';
import { maskSecrets } from '../core/secrets';
import { VERSION } from '../core/version';
import { projectOf } from '../session/project';
import { findWorkspace } from '../store/workspace';
import { parseCommandLine, type CommandLine } from './arguments';
import { allHelp, helpFor } from './help';
import { askAboutStore } from './storeChoice';
import { printable, terminalHost } from './terminal';
import { usageFault } from './usage';

function print(text: string, stream: NodeJS.WriteStream = process.stdout): void {
  if (text) stream.write(`${printable(text)}\n`);
}

function printJson(value: unknown, shown = (text: string): string => text): void {
  const json = JSON.stringify(value, (_, part: unknown) => (typeof part === 'string' ? shown(part) : part), 2);
  process.stdout.write(`${json}\n`);
}

/** Runs one command line, and gives its exit code. */
export async function runCommand(argv: readonly string[]): Promise<number> {
  const line = parseCommandLine(argv);
  try {
    return await execute(line);
  } catch (error) {
    const failure = failureOf(line, error);
    if (line.json) printJson(failure.json);
    return failure.code;
  }
}

/** Prints the error. Wrong usage is followed by the right one. */
function failureOf({ action }: CommandLine, thrown: unknown): { code: number; json: object } {
  const isUsage = thrown instanceof Refusal && thrown.code === 'usage';
  const error = isUsage && action ? usageFault(action.name, thrown.message, thrown.next) : thrown;
  const refusal = error instanceof Refusal ? error : undefined;
  print(messageOf(error), process.stderr);
  const message = refusal?.message ?? messageOf(error);
  return { code: isUsage ? 2 : 1, json: { error: { code: refusal?.code ?? 'failed', message, next: refusal?.next } } };
}

async function execute(line: CommandLine): Promise<number> {
  const { name, action, input, folder, session, json, help, all, version, fault } = line;
  if (fault !== undefined && !(help && name)) throw usageFault(name, fault);
  if (version || help || !name) {
    print(version ? VERSION : all ? allHelp() : helpFor(name));
    return 0;
  }
  if (!action) throw usageFault(name, `"${name}" needs one of its commands.`);

  const { env } = process;
  const cwd = path.resolve(folder ?? '.');
  const options = { language: languageIn(env), userDir: userPath(env) };
  const here = findWorkspace(cwd, options);
  const caller = callerIn(env, here);
  // A conversation's binding holds in any folder, unless the command names a place or sets one up.
  const follows =
    caller.kind === 'conversation' && folder === undefined && !/^(?:session new|setup)$/.test(action.name);
  const workspace = (follows ? projectOf(cwd, caller, options) : undefined) ?? here;
  const request = { workspace, caller, sessionId: session, cwd, env, host: terminalHost(json) };
  request.workspace = await askAboutStore(action.name, input, request);
  // What an agent's shell prints goes to its model.
  const shown = (text: string): string => (caller.kind === 'conversation' ? maskSecrets(text) : text);
  const results: { code: number; json: unknown }[] = [];
  // Of several ids, a wrong one does not hold up the others.
  for (const call of callsOf(action, input)) {
    try {
      const output = await runAction(action, call, request);
      if (!json) print(shown(replyOf(action, output)));
      results.push({ code: action.failed?.(output) ? 1 : 0, json: output });
    } catch (error) {
      results.push(failureOf(line, error));
    }
  }
  if (json) printJson(results.length === 1 ? results[0]?.json : results.map((result) => result.json), shown);
  return Math.max(...results.map(({ code }) => code));
}
