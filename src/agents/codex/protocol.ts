import type { ToolCall, ToolResult } from '../../core/tools/call';
import { readPatch } from '../../core/tools/patch';
import { COMMON_EVENTS, readCommon, writeCommon } from '../commonProtocol';
import { objectOf, parsePayload, textOf, type Payload } from '../payload';
import type { Protocol } from '../protocol';
import { transcriptLines } from '../transcript';

function toolOf(payload: Payload): ToolCall | undefined {
  const name = textOf(payload.tool_name);
  if (!name) return undefined;
  const call = { name, id: textOf(payload.tool_use_id) };
  const command = textOf(objectOf(payload.tool_input).command);
  if (name === 'Bash') return { ...call, command };
  if (name === 'apply_patch') return { ...call, writes: readPatch(command ?? '') };
  return call;
}

/** The payload has no exit code, and the transcript has it by now. */
function resultOf(payload: Payload): ToolResult {
  const id = textOf(payload.tool_use_id) ?? '\n';
  const line = transcriptLines(textOf(payload.transcript_path), 'last').findLast(
    (text) => text.includes(id) && text.includes('"exit_code"'),
  );
  const { exit_code: code } = objectOf(objectOf(parsePayload(line).payload).item);
  return { exitCode: typeof code === 'number' ? code : undefined, output: textOf(payload.tool_response) ?? '' };
}

export const codexProtocol: Protocol = {
  name: 'codex',
  events: COMMON_EVENTS,
  read(payload) {
    const event = readCommon(COMMON_EVENTS, payload);
    return event && { ...event, tool: toolOf(payload), result: () => resultOf(payload) };
  },
  write: writeCommon,
};
