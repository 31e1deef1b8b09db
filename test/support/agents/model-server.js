import { once } from 'node:events';
import http from 'node:http';
import net from 'node:net';
import { buffer } from 'node:stream/consumers';

/**
 * Serves the model on a loopback port and on `socketFile`, which reaches into a network namespace.
 * It is also the agent's proxy, and forwards nothing. `answer` gets each JSON POST, and gives a response or nothing.
 */
export async function serveModel(socketFile, answer) {
  const server = http.createServer(async (incoming, outgoing) => {
    const body = await readJson(incoming);
    const { pathname } = new URL(incoming.url, 'http://127.0.0.1');
    const response = body && (await answer({ pathname, headers: incoming.headers, body }));
    if (response)
      outgoing.writeHead(response.status ?? 200, { 'content-type': response.contentType }).end(response.payload);
    else outgoing.writeHead(404).end();
  });
  server.on('connect', (_, client) => client.on('error', () => client.destroy()).end('HTTP/1.1 403 Forbidden\r\n\r\n'));
  const socketServer = net.createServer((client) => server.emit('connection', client));
  await Promise.all([
    once(server.listen(0, '127.0.0.1'), 'listening'),
    once(socketServer.listen(socketFile), 'listening'),
  ]);

  return {
    port: server.address().port,
    close() {
      socketServer.close();
      server.close();
      server.closeAllConnections();
    },
  };
}

async function readJson(incoming) {
  try {
    return JSON.parse(await buffer(incoming));
  } catch {
    // Agents also send health checks and telemetry, and hang up mid-request.
    return undefined;
  }
}
