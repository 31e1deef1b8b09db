import { objectOf, textOf } from '../payload';
import { callText, type Unattended } from '../unattended/protocol';

export const copilotUnattended: Unattended = {
  arguments: () => ['--allow-tool=write', '--output-format=json'],
  isApprovedByHook: true,
  allowFlag: "--allow-tool='shell(PROGRAM)'",
  read({ type, data: given }) {
    const data = objectOf(given);
    const [id, error, text] = [textOf(data.toolCallId), objectOf(data.error), textOf(data.content)];
    if (type === 'tool.execution_start')
      return [{ kind: 'call', id, what: callText(data.toolName, objectOf(data.arguments)) }];
    if (error.code === 'denied') return [{ kind: 'refusal', id, why: textOf(error.message) }];
    if (type === 'session.error' || type === 'model.call_failure')
      return [{ kind: 'error', text: textOf(data.message) ?? `HTTP ${String(data.statusCode)}` }];
    return type === 'assistant.message' && text ? [{ kind: 'message', text }] : [];
  },
};
