import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import type { Door } from '../actions/door';
import { objectOf, textOf } from '../agents/payload';
import { VERSION } from '../core/version';
import { callTool, offered } from './call';
import { listTools } from './tools';

const INSTRUCTIONS =
  "Carryover keeps this job's tickets, decisions and failed attempts. Unless you have its <briefing>, call the tool " +
  'session with the action brief. Where a text says to run "carryover ticket add", call the tool ticket with the action add.';

const CLIENT_INFO = 'io.modelcontextprotocol/clientInfo';

function createServer(door: Door): McpServer {
  const mcp = new McpServer({ name: 'carryover', version: VERSION }, { instructions: INSTRUCTIONS });
  // The low-level handlers, since the actions check their own input and the listing has a size to keep.
  const { server } = mcp;
  server.registerCapabilities({ tools: {} });
  server.setRequestHandler('tools/list', () => ({ tools: listTools(offered(door)) }));
  server.setRequestHandler('tools/call', async ({ params }, { mcpReq }) => {
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- Older protocol versions name the client only once.
    const info = objectOf(objectOf(mcpReq.envelope)[CLIENT_INFO] ?? server.getClientVersion());
    const client = { name: textOf(info.name) ?? '', meta: objectOf(mcpReq._meta) };
    const { text, isError } = await callTool(door, params.name, objectOf(params.arguments), client);
    return { content: [{ type: 'text', text }], isError };
  });
  return mcp;
}

export function serve(door: Door): void {
  serveStdio(() => createServer(door));
}
