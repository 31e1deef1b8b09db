import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { quote } from 'shell-quote';
import { agentExecutable } from '../../../scripts/tools/agents.mjs';
import { findProgram, isExecutable } from '../../../scripts/tools/programs.mjs';

const RELAY = fileURLToPath(new URL('namespace-relay.js', import.meta.url));

/** Sends every request that is not for loopback to `url`, which forwards none. */
export function closedProxy(url) {
  const upper = { HTTP_PROXY: url, HTTPS_PROXY: url, ALL_PROXY: url, NO_PROXY: '127.0.0.1,localhost' };
  return Object.fromEntries(
    Object.entries(upper).flatMap(([name, value]) => [
      [name, value],
      [name.toLowerCase(), value],
    ]),
  );
}

/** Writes an executable named like the agent, so that it is isolated whoever starts it: a test, the CLI or the editor. */
export function writeAgentLauncher({ agent, binFolder, socketFile, port, env }) {
  const executable = agentExecutable(agent);
  if (!isExecutable(executable)) throw new Error(`${agent} is not in .tools. Run "npm run test:agents" to install it.`);
  const namespace = namespaceCommands();
  const isolate = namespace
    ? [...namespace.enter, process.execPath, RELAY, socketFile, port, ...namespace.restoreUser]
    : [];
  // Naming Node lets a test take it off PATH.
  const program = fs.realpathSync(executable).endsWith('.js') ? [process.execPath, executable] : [executable];
  const exports = quote(Object.entries(env).map(([name, value]) => `${name}=${value}`));
  const launcher = path.join(binFolder, agent);
  fs.mkdirSync(binFolder, { recursive: true });
  fs.writeFileSync(launcher, `#!/bin/sh\nexport ${exports}\nexec ${quote([...isolate, ...program])} "$@"\n`, {
    mode: 0o755,
  });
  return launcher;
}

function namespaceCommands() {
  if (process.env.CARRYOVER_TEST_ISOLATION === 'proxy') return undefined;
  const unshare = findProgram('unshare');
  const ip = findProgram('ip') ?? ['/usr/sbin/ip', '/sbin/ip'].find(isExecutable);
  if (!unshare || !ip) return undefined;
  const isRoot = process.getuid() === 0;
  const raiseLoopback = ['/bin/sh', '-c', '"$0" link set lo up && exec "$@"', ip];
  const enter = [unshare, '--net', ...(isRoot ? [] : ['--map-root-user']), ...raiseLoopback];
  // Raising loopback takes root inside the namespace, but the agent must see the contributor's own ids.
  const restoreUser = isRoot ? [] : [unshare, `--map-user=${process.getuid()}`, `--map-group=${process.getgid()}`];
  const works = spawnSync(unshare, [...enter.slice(1), ...restoreUser, '/bin/sh', '-c', ':']).status === 0;
  return works ? { enter, restoreUser } : undefined;
}
