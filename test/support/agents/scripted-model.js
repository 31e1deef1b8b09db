import { STATUS_CODES } from 'node:http';
import path from 'node:path';
import { clearedEnvironment } from './cleared-environment.js';
import { dialectOf } from './dialects/index.js';
import { createAgentHome } from './home.js';
import { closedProxy, writeAgentLauncher } from './isolation.js';
import { serveModel } from './model-server.js';
import { makeScratchFolder, removeScratchFolder } from './scratch.js';
import { plainReply, playScript } from './script.js';
import { waitFor } from './wait.js';

/**
 * Starts a scripted model. Any program started with the returned `env` finds the real agent on its PATH,
 * cut off from the network and talking to this model. A HOME not yet seeded is seeded to trust `cwd`.
 */
export async function startScriptedModel(options) {
  const { agent, cwd, script = [], subagentScript = [], compactAfter, env, pathDirs = [] } = options;
  const { summary = 'The earlier conversation was compacted.' } = options;
  const dialect = dialectOf(agent);
  const scratch = makeScratchFolder('model');
  const home = options.home ?? path.join(scratch, 'home');
  if (!dialect.isSeeded(home)) createAgentHome({ agent, home, trustedFolders: cwd ? [cwd] : [] });

  const players = { turn: playScript(script, dialect, compactAfter), subagent: playScript(subagentScript, dialect) };
  const requests = [];
  const failures = [];

  async function replyTo(request) {
    if (request.kind === 'compaction') return plainReply(`<summary>${summary}</summary>`);
    if (request.kind === 'side') return plainReply('{}');
    try {
      if (failures.length === 0) return await players[request.kind].reply(request);
    } catch (error) {
      failures.push(error);
    }
    return plainReply('The script threw.');
  }

  const socketFile = path.join(scratch, 'model.sock');
  const server = await serveModel(socketFile, async (received) => {
    const identity = dialect.identify(received);
    if (!identity) return undefined;
    const request = { ...received, ...identity, text: [...stringsIn(received.body)].join('\n') };
    requests.push(request);
    const reply = await replyTo(request);
    return reply.error ? httpError(reply.error) : dialect.encode(reply, request);
  });

  const url = `http://127.0.0.1:${server.port}`;
  const binFolder = path.join(scratch, 'bin');
  const agentEnv = { ...dialect.environment(url), ...closedProxy(url) };
  const launcher = writeAgentLauncher({ agent, binFolder, socketFile, port: server.port, env: agentEnv });

  const model = {
    home,
    binFolder,
    launcher,
    env: clearedEnvironment({ home, pathDirs: [...pathDirs, binFolder], env }),
    requests,
    get turns() {
      return requests.filter(({ kind }) => kind === 'turn');
    },
    /** The index in `requests` of the first turn after a compaction, or -1. */
    get firstAfterCompaction() {
      const compaction = requests.findIndex(({ kind }) => kind === 'compaction');
      const isAfter = ({ text }, index) => index > compaction && (!dialect.compactsMeanwhile || text.includes(summary));
      return requests.findIndex(
        (request, index) => request.kind === 'turn' && compaction >= 0 && isAfter(request, index),
      );
    },
    addSteps: (...steps) => players.turn.append(steps),
    throwIfScriptFailed() {
      if (failures.length > 0) throw failures[0];
    },
    /** The first turn, past or future, that satisfies `predicate`. */
    waitForTurn(predicate = () => true, { timeoutMs, context = () => '' } = {}) {
      const probe = () => {
        model.throwIfScriptFailed();
        return model.turns.find(predicate);
      };
      const seen = () => requests.map(({ kind }) => kind).join(', ') || 'none';
      return waitFor(probe, {
        timeoutMs,
        describe: () => `a turn where ${predicate}. Requests: ${seen()}.\n${context()}`,
      });
    },
    close() {
      server.close();
      removeScratchFolder(scratch);
    },
  };
  return model;
}

const httpError = (status) => ({
  status,
  contentType: 'application/json',
  payload: JSON.stringify({ error: { code: status, message: STATUS_CODES[status] } }),
});

function* stringsIn(value) {
  if (typeof value === 'string') yield value;
  else if (value !== null && typeof value === 'object')
    for (const child of Object.values(value)) yield* stringsIn(child);
}
