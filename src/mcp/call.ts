import path from 'node:path';
import type { Action } from '../actions/action';
import { actionFor, callsOf, parameterFor } from '../actions/aliases';
import type { Door } from '../actions/door';
import { replyOf } from '../actions/masking';
import { lines, paragraphs } from '../actions/present';
import { languageIn, userPath } from '../agents/environment';
import { objectOf, parsePayload, textOf, type Payload } from '../agents/payload';
import { closestWord } from '../core/closestWord';
import { maskSecrets } from '../core/secrets';
import { takeBytes } from '../core/text';
import { findWorkspace } from '../store/workspace';
import { callerOf, type Client } from './caller';
import { explain, overview } from './help';
import { HELP, toolOf, verbOf } from './tools';

const MAX_ANSWER_BYTES = 24_000;

interface Answer {
  readonly text: string;
  readonly isError: boolean;
}

export const offered = ({ actions }: Door): Action[] => actions.filter(({ effect }) => effect !== 'privileged');

export async function callTool(door: Door, tool: string, given: Payload, client: Client): Promise<Answer> {
  const { text, isError } = await answer(door, tool, given, client);
  const masked = maskSecrets(text);
  const kept = takeBytes(masked, MAX_ANSWER_BYTES);
  return { text: kept === masked ? kept : `${kept}\n[Cut here. Ask for less, or search.]`, isError };
}

async function answer(door: Door, tool: string, given: Payload, client: Client): Promise<Answer> {
  const verb = textOf(given.action) ?? '';
  if (tool === HELP && !verb) return { text: overview(offered(door)), isError: false };
  const action = actionFor(door.actions, `${tool} ${verb}`) ?? actionFor(door.actions, verb);
  if (!action) return notFound(offered(door), tool, verb);
  if (action.effect === 'privileged')
    return { text: `"${action.name}" is not offered here. Ask the user to run it.`, isError: true };
  if (tool === HELP) return { text: explain(action), isError: false };
  if (tool !== toolOf(action)) return { text: explain(action), isError: true };

  const refusal = (error: unknown): Answer => {
    // By its fields: the class of a refusal differs between the bundles.
    const { code, message = String(error), next } = error as { code?: string; message?: string; next?: string };
    return { text: code === 'usage' ? paragraphs(message, explain(action)) : lines(message, next), isError: true };
  };
  const presented = (output: unknown): Answer => ({
    text: replyOf(action, output) || 'Done.',
    isError: action.failed?.(output) ?? false,
  });
  try {
    const { env } = process;
    const cwd = path.resolve(door.folder ?? '.');
    const workspace = findWorkspace(cwd, { language: languageIn(env), userDir: userPath(env) });
    const request = { workspace, caller: callerOf(client, workspace, env), sessionId: door.session, cwd, env };
    const answers: Answer[] = [];
    for (const input of callsOf(action, inputOf(action, given)))
      answers.push(await door.run(action, input, { ...request, host: door.host }).then(presented, refusal));
    return { text: lines(...answers.map(({ text }) => text)), isError: answers.some(({ isError }) => isError) };
  } catch (error) {
    return refusal(error);
  }
}

/** Models also put the keys beside `action`, send `input` as JSON text, and give one value for a list or a number for an id. */
function inputOf(action: Action, given: Payload): Payload {
  const beside = Object.entries(given).filter(([key]) => key !== 'action' && key !== 'input');
  const input = typeof given.input === 'string' ? parsePayload(given.input) : objectOf(given.input);
  const entries = [...beside, ...Object.entries(input)].filter(([, value]) => value !== null);
  return Object.fromEntries(
    entries.map(([name, value]) => {
      const { key = name, type, placeholder } = parameterFor(action, name) ?? {};
      // Two names of one key are refused, since one value would be lost.
      if (key !== name && entries.some(([other]) => other !== name && parameterFor(action, other)?.key === key))
        return [name, value];
      const text = placeholder === 'ID' && typeof value === 'number' ? String(value) : value;
      return [key, typeof text === 'string' && type === 'list' ? [text] : text];
    }),
  );
}

function notFound(actions: readonly Action[], tool: string, verb: string): Answer {
  const own = actions.filter((action) =>
    tool === HELP ? toolOf(action) === verb || action.name.startsWith(`${verb} `) : toolOf(action) === tool,
  );
  if (tool === HELP && own.length > 0) return { text: overview(own), isError: false };
  const near = closestWord(verb, own.map(verbOf));
  const message = `There is no action "${verb}" in the tool "${tool}".${near ? ` Closest: ${near}.` : ''}`;
  return { text: paragraphs(message, overview(own.length > 0 ? own : actions)), isError: true };
}
