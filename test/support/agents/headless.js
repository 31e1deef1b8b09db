import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { dialectOf } from './dialects/index.js';
import { launchArgumentsOf } from './launch-arguments.js';
import { endProcessTree } from './processes.js';
import { startScriptedModel } from './scripted-model.js';

/** Runs one prompt through the real agent, and returns what the model received. */
export async function runAgent(options) {
  const { agent, cwd, prompt = 'Carry on.', args = [], bypassHookTrust = true, timeoutMs = 180_000 } = options;
  const launchArguments = launchArgumentsOf(options);
  const argv = dialectOf(agent).headlessArguments({ launchArguments, args, prompt, bypassHookTrust });
  const model = await startScriptedModel(options);
  try {
    const input = dialectOf(agent).promptOnStdin ? prompt : undefined;
    const output = await runToEnd(model.launcher, argv, { cwd, env: model.env, timeoutMs, input });
    model.throwIfScriptFailed();
    if (output.code === null)
      throw new Error(`${agent} was still running after ${timeoutMs} ms.\n${output.stdout}\n${output.stderr}`);
    const { requests, turns, firstAfterCompaction } = model;
    return { ...output, requests, turns, firstAfterCompaction, conversationId: turns[0]?.conversationId };
  } finally {
    model.close();
  }
}

async function runToEnd(program, argv, { cwd, env, timeoutMs, input }) {
  const child = spawn(program, argv, { cwd, env, detached: true, stdio: [input ? 'pipe' : 'ignore', 'pipe', 'pipe'] });
  await once(child, 'spawn');
  child.stdin?.end(input);
  const end = () => endProcessTree(child.pid);
  const timer = setTimeout(end, timeoutMs);
  child.once('exit', end);
  const [[code], stdout, stderr] = await Promise.all([once(child, 'exit'), text(child.stdout), text(child.stderr)]);
  clearTimeout(timer);
  return { code, stdout, stderr };
}
