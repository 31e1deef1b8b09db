import path from 'node:path';
import type { ToolCall, ToolResult } from '../../core/tools/call';
import { readPatch } from '../../core/tools/patch';
import { COMMON_EVENTS, isFromGuest, readCommon, writeCommon } from '../commonProtocol';
import { homeOf, type Environment } from '../environment';
import { objectOf, objectsOf, parsePayload, textOf, type Payload } from '../payload';
import type { HookEvent, Protocol } from '../protocol';
import { asking, running, todoOf } from '../tools';
import { transcriptLines } from '../transcript';
import { answersOf, splitPrompt } from './answers';

export const codexHome = (env: Environment): string => textOf(env.CODEX_HOME) ?? path.join(homeOf(env), '.codex');

const lastLineWith = (payload: Payload, ...texts: string[]): string | undefined =>
  transcriptLines(textOf(payload.transcript_path), 'last').findLast((line) =>
    texts.every((text) => line.includes(text)),
  );

const itemOf = (line: string | undefined): Payload => objectOf(objectOf(parsePayload(line).payload).item);

/** No event tells of an approval. Codex sends one of two prompts of its own, the second after clearing the context. */
function approvedPlanOf(payload: Payload): string | undefined {
  const prompt = textOf(payload.prompt) ?? '';
  if (prompt === 'Implement the plan.') return textOf(itemOf(lastLineWith(payload, '"item":{"type":"Plan"')).text);
  const file = /^Read the approved plan at (.+[\\/]approved-plan\.md) and implement it\.$/.exec(prompt)?.[1];
  return textOf(transcriptLines(file, 'first').join('\n'));
}

function toolOf(payload: Payload): ToolCall | undefined {
  const name = textOf(payload.tool_name);
  if (!name) return undefined;
  const call = { name, id: textOf(payload.tool_use_id) };
  const command = textOf(objectOf(payload.tool_input).command);
  if (name === 'Bash') return { ...call, ...running(command) };
  if (name === 'apply_patch') return { ...call, writes: readPatch(command ?? '') };
  if (name.endsWith('spawn_agent')) {
    const { task_name: task, agent_type: type, fork_turns: turns } = objectOf(payload.tool_input);
    return { ...call, spawns: { name: `${textOf(type) ?? ''} ${textOf(task) ?? ''}`, inherits: turns !== 'none' } };
  }
  if (name === 'request_user_input')
    return { ...call, ...asking(objectOf(payload.tool_input)), answers: answersOf(payload) };
  const items = objectsOf(objectOf(payload.tool_input).plan).map(({ step, status }) => todoOf(step, status));
  return name === 'update_plan' ? { ...call, todos: { whole: true, items } } : call;
}

/** The payload has no exit code, and the transcript has it by now. */
function resultOf(payload: Payload): ToolResult {
  const { exit_code: code, cwd } = itemOf(lastLineWith(payload, textOf(payload.tool_use_id) ?? '\n', '"exit_code"'));
  return {
    exitCode: typeof code === 'number' ? code : undefined,
    output: textOf(payload.tool_response) ?? '',
    cwd: folderOf(textOf(cwd)),
  };
}

const folderOf = (cwd: string | undefined): string | undefined =>
  cwd?.startsWith('file:') ? process.getBuiltinModule('node:url').fileURLToPath(cwd) : cwd;

/** A subagent's type is mostly "default". The name that it was given stands only in its transcript. */
function named(subagent: HookEvent['subagent'], transcript: string | undefined): HookEvent['subagent'] {
  const name = subagent && /"agent_path":"([^"]*)"/.exec(transcriptLines(transcript, 'first')[0] ?? '')?.[1];
  return subagent && name ? { ...subagent, type: `${subagent.type} ${name}` } : subagent;
}

export const codexProtocol: Protocol = {
  name: 'codex',
  events: COMMON_EVENTS,
  read(payload) {
    const event = isFromGuest(payload) ? undefined : readCommon(COMMON_EVENTS, payload);
    // In plan mode the payload still says "default".
    const mode = '"collaboration_mode":{"mode":';
    return (
      event && {
        ...event,
        ...splitPrompt(event.prompt),
        subagent: named(event.subagent, event.transcript),
        tool: toolOf(payload),
        result: () => resultOf(payload),
        isPlanning: () => event.isPlanning() || (lastLineWith(payload, mode)?.includes(`${mode}"plan"`) ?? false),
        approvedPlan: () => approvedPlanOf(payload),
      }
    );
  },
  isOwn: (payload) => 'turn_id' in payload || /[\\/]rollout-[^\\/]+$/.test(String(payload.transcript_path)),
  userHooksFile: (env) => path.join(codexHome(env), 'hooks.json'),
  write: writeCommon,
};
