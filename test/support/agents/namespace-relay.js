// Usage: node namespace-relay.js SOCKET PORT PROGRAM [ARGUMENT...]
// Inside a network namespace, offers the model's socket on its usual port while PROGRAM runs.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import net from 'node:net';
import { pipeline } from 'node:stream';

const [socketFile, port, program, ...programArguments] = process.argv.slice(2);

const relay = net.createServer((client) => pipeline(client, net.connect(socketFile), client, () => client.destroy()));
await once(relay.listen(Number(port), '127.0.0.1'), 'listening');

const child = spawn(program, programArguments, { stdio: 'inherit' });
for (const signal of ['SIGHUP', 'SIGTERM']) process.on(signal, () => child.kill(signal));
// The terminal already sends Ctrl-C to the agent, which decides whether to quit.
process.on('SIGINT', () => undefined);
const [code] = await once(child, 'exit');
process.exit(code ?? 1);
