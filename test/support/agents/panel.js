import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { endProcessTree } from './processes.js';
import { startScriptedModel } from './scripted-model.js';
import { waitFor } from './wait.js';

/** Each speaks to its agent as that agent's editor panel does, and gives a function that sends one prompt. */
const CLIENTS = {
  claude: {
    words: ['--input-format', 'stream-json', '--output-format', 'stream-json', '--verbose'],
    // Under this name it takes no API key that a person has not approved.
    env: { CLAUDE_CODE_ENTRYPOINT: 'claude-vscode', ANTHROPIC_AUTH_TOKEN: 'dummy' },
    connect:
      ({ write, next }) =>
      (text) => {
        write({ type: 'user', message: { role: 'user', content: [{ type: 'text', text }] } });
        return next(({ type }) => type === 'result');
      },
  },
  codex: {
    words: ['app-server'],
    async connect({ write, next }, cwd) {
      let sent = 0;
      async function request(method, params) {
        const id = ++sent;
        write({ id, method, params });
        const { result, error } = await next((message) => message.id === id && !message.method);
        if (error) throw new Error(`${method}: ${error.message}`);
        return result;
      }
      await request('initialize', { clientInfo: { name: 'panel', version: '1' } });
      write({ method: 'initialized' });
      // What "Trust all and continue" does in its terminal.
      const { data } = await request('hooks/list', { cwds: [cwd] });
      const value = Object.fromEntries(
        data[0].hooks.map(({ key, currentHash }) => [key, { trusted_hash: currentHash }]),
      );
      await request('config/value/write', { keyPath: 'hooks.state', value, mergeStrategy: 'upsert' });
      const { thread } = await request('thread/start', { cwd, threadSource: 'user' });
      return async (text) => {
        await request('turn/start', { threadId: thread.id, input: [{ type: 'text', text }] });
        return next(({ method }) => method === 'turn/completed');
      };
    },
  },
};

/** Sends the prompts in turn to the real agent in the mode that its panel uses, and returns what the model received. */
export async function runPanel({ prompts, args = [], ...options }) {
  const { agent, cwd } = options;
  const { words, env, connect } = CLIENTS[agent];
  const model = await startScriptedModel({ ...options, env: { ...env, ...options.env } });
  const child = spawn(model.launcher, [...words, ...args], { cwd, env: model.env, detached: true });
  const unread = [];
  let errors = '';
  child.stderr.on('data', (chunk) => (errors += chunk));
  createInterface({ input: child.stdout }).on('line', (line) => unread.push(JSON.parse(line)));
  const write = (message) => child.stdin.write(`${JSON.stringify(message)}\n`);
  const next = (isWanted) =>
    waitFor(() => unread.some(isWanted) && unread.splice(unread.findIndex(isWanted), 1)[0], {
      describe: () => `a message where ${isWanted}. ${errors}\n${JSON.stringify(unread.slice(-3))}`,
    });
  try {
    const send = await connect({ write, next }, cwd);
    for (const prompt of prompts) await send(prompt);
    model.throwIfScriptFailed();
    const { requests, turns, firstAfterCompaction } = model;
    return { requests, turns, firstAfterCompaction };
  } finally {
    endProcessTree(child.pid);
    model.close();
  }
}
