import path from 'node:path';
import type { Answer } from '../../core/tools/call';
import { readPatch } from '../../core/tools/patch';
import { asOurs, isOurs, readCommon } from '../commonProtocol';
import { homeOf, type Environment } from '../environment';
import { objectOf, objectsOf, textOf, type Payload } from '../payload';
import type { HookEvent, Protocol } from '../protocol';
import { asking, reading, readTool, replacing, running, todoOf, writing, type ToolTable } from '../tools';

export const opencodeHome = (env: Environment): string =>
  path.join(textOf(env.XDG_CONFIG_HOME) ?? path.join(homeOf(env), '.config'), 'opencode');

/** OpenCode has no hook commands. These are what `plugin.ts` sends. */
const EVENTS: Protocol['events'] = {
  'session.start': 'start',
  'subagent.start': 'subagent-start',
  'chat.message': 'prompt',
  'tool.execute.before': 'before-tool',
  'tool.execute.after': 'after-tool',
  'permission.asked': 'approval',
  'session.compacting': 'before-compaction',
  'subagent.idle': 'subagent-stop',
  'session.idle': 'stop',
};

const answersOf = ({ questions }: Payload, { answers }: Payload): Answer[] =>
  objectsOf(questions).flatMap(({ question }, at) => {
    const given: unknown = Array.isArray(answers) ? answers[at] : undefined;
    const answer = Array.isArray(given) ? given.join('; ') : '';
    return answer && typeof question === 'string' ? [{ question, answer }] : [];
  });

const TOOLS: ToolTable = {
  bash: ({ command, workdir }) => running(command, { folder: workdir }),
  read: ({ filePath }) => reading(filePath),
  grep: (input) => ({ searches: textOf(input.path) }),
  write: ({ filePath, content }) => writing(filePath, content),
  edit: (input) => replacing(input.filePath, input.oldString, input.newString),
  apply_patch: ({ patchText }) => ({ writes: readPatch(textOf(patchText) ?? '') }),
  todowrite: ({ todos }) => ({
    todos: { whole: true, items: objectsOf(todos).map(({ content, status }) => todoOf(content, status)) },
  }),
  question: (input, metadata) => ({ ...asking(input), answers: answersOf(input, metadata) }),
};

function read(payload: Payload): HookEvent | undefined {
  const event = readCommon(EVENTS, payload);
  if (!event) return undefined;
  const metadata = objectOf(payload.metadata);
  const exitCode = typeof metadata.exit === 'number' ? metadata.exit : undefined;
  return {
    ...event,
    prompt: isOurs(event.prompt) ? undefined : event.prompt,
    tool: readTool(TOOLS, {
      name: payload.tool,
      id: payload.call_id,
      input: objectOf(payload.args),
      response: metadata,
    }),
    result: () => ({ exitCode: payload.tool === 'bash' ? exitCode : 0, output: textOf(payload.output) ?? '' }),
    // A run with no person ends at its stop, whatever the reply.
    stopWasBlocked: event.stopWasBlocked || payload.unattended === true,
    dropsContext: event.kind === 'before-tool',
    catchesUp: event.kind === 'after-tool',
    unattended: payload.unattended === true,
    follows: textOf(payload.follows),
  };
}

export const opencodeProtocol: Protocol = {
  name: 'opencode',
  events: EVENTS,
  read,
  userHooksFile: (env) => path.join(opencodeHome(env), 'plugins', 'carryover.js'),
  write: ({ kind }, reply) => ('block' in reply && kind === 'stop' ? { block: asOurs(reply.block) } : reply),
};
