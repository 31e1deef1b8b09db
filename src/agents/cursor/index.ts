import path from 'node:path';
import type { Agent } from '../agent';
import { conversationAbove, unnamedConversation } from '../ancestry';
import { PORTABLE_COMMAND } from '../launcher';
import { hookLine } from '../setup/hookLine';
import { hooksPart } from '../setup/hooks';
import type { SetupPlace } from '../setup/part';
import { cursorHome, cursorProtocol } from './protocol';

const folder = ({ project, root, env }: SetupPlace): string => (project ? path.join(root, '.cursor') : cursorHome(env));

/** On Windows, Cursor pipes the payload into the line's first command, so that must be the launcher. */
const lineFor = ({ project }: SetupPlace): string =>
  process.platform === 'win32' && !project ? `${PORTABLE_COMMAND}.cmd hook cursor` : hookLine('cursor', project);

export const cursor: Agent = {
  ...cursorProtocol,
  title: 'Cursor',
  mcpClient: /^cursor/i,
  conversationIn: (env, workspace) =>
    env.CURSOR_CONVERSATION_ID ??
    (env.CURSOR_AGENT ? (conversationAbove('cursor', workspace, env) ?? unnamedConversation()) : undefined),
  cli: { program: 'cursor-agent', launchArguments: ({ prompt }) => (prompt ? [prompt] : []) },
  setup: {
    folder,
    hooks: (place) =>
      hooksPart({
        file: path.join(folder(place), 'hooks.json'),
        events: cursorProtocol.events,
        hook: { command: lineFor(place) },
        layout: 'flat',
      }),
  },
};
