import { objectOf, textOf } from '../payload';
import { callText, type Sign, type Unattended } from '../unattended/protocol';

export const opencodeUnattended: Unattended = {
  // It may edit and run commands by default. Where the person has it ask, the plugin allows the permitted ones.
  arguments: () => ['run', '--format', 'json'],
  isApprovedByHook: true,
  allowFlag: '--agent NAME, for an agent of yours with that permission',
  read(line) {
    const part = objectOf(line.part);
    if (line.type === 'error')
      return [{ kind: 'error', text: textOf(objectOf(objectOf(line.error).data).message) ?? '' }];
    if (line.type === 'text') return [{ kind: 'message', text: textOf(part.text) ?? '' }];
    if (line.type !== 'tool_use') return [];
    const [id, state] = [textOf(part.callID), objectOf(part.state)];
    const call: Sign = { kind: 'call', id, what: callText(part.tool, objectOf(state.input)) };
    const isRefused = /rejected permission|specified a rule/.test(textOf(state.error) ?? '');
    return isRefused ? [call, { kind: 'refusal', id }] : [call];
  },
};
