import { objectOf, objectsOf, textOf, type Payload } from '../payload';
import { callText, type Sign, type Unattended } from '../unattended/protocol';

function signsOf(part: Payload): Sign[] {
  if (part.type === 'text') return [{ kind: 'message', text: textOf(part.text) ?? '' }];
  if (part.type !== 'tool_use') return [];
  return [{ kind: 'call', id: textOf(part.id), what: callText(part.name, objectOf(part.input)) }];
}

export const claudeUnattended: Unattended = {
  arguments({ programs: [program = 'carryover'], actions, commands }) {
    const allowed = [...actions.map((action) => `${program} ${action} *`), ...commands];
    const tools = process.platform === 'win32' ? ['Bash', 'PowerShell'] : ['Bash'];
    const rules = tools.flatMap((tool) => allowed.map((command) => `${tool}(${command})`));
    // The list comes first, or it would swallow a word of the person's own flags.
    return [
      '--allowedTools',
      ...rules,
      '-p',
      '--permission-mode=acceptEdits',
      '--output-format=stream-json',
      '--verbose',
    ];
  },
  allowFlag: "--allowedTools 'Bash(COMMAND)'",
  read(line) {
    if (line.subtype === 'api_retry')
      return [{ kind: 'error', text: `${String(line.error_status)} ${textOf(line.error) ?? ''}` }];
    if (line.subtype === 'permission_denied')
      return [{ kind: 'refusal', id: textOf(line.tool_use_id), why: textOf(line.message) }];
    if (line.type === 'result' && line.is_error)
      return [{ kind: 'error', text: textOf(line.result) ?? textOf(line.subtype) ?? '' }];
    // It also shows an error as a message of the model's.
    return line.type === 'assistant' && !line.error ? objectsOf(objectOf(line.message).content).flatMap(signsOf) : [];
  },
};
