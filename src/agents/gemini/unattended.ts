import { objectOf, textOf } from '../payload';
import { callText, type Unattended } from '../unattended/protocol';

export const geminiUnattended: Unattended = {
  arguments({ programs: [program = 'carryover'], actions, commands }) {
    // With this flag it refuses every other command, whatever the policy that `setup` wrote. It splits at commas.
    const allowed = [...actions.map((action) => `${program} ${action}`), ...commands];
    const rules = allowed.filter((command) => !command.includes(',')).map((command) => `run_shell_command(${command})`);
    const flags = rules.map((rule) => `--allowed-tools=${rule}`);
    return [...flags, '--approval-mode=auto_edit', '--output-format=stream-json', '--prompt', ''];
  },
  allowFlag: "--allowed-tools 'run_shell_command(COMMAND)'",
  trustFlag: '--skip-trust',
  read(line) {
    const [id, error] = [textOf(line.tool_id), objectOf(line.error)];
    if (line.type === 'tool_use')
      return [{ kind: 'call', id, what: callText(line.tool_name, objectOf(line.parameters)) }];
    if (error.type === 'policy_violation') return [{ kind: 'refusal', id, why: textOf(error.message) }];
    if (line.type === 'result' && line.status === 'error')
      return [{ kind: 'error', text: textOf(error.message) ?? '' }];
    return line.role === 'assistant' ? [{ kind: 'message', text: textOf(line.content) ?? '', continues: true }] : [];
  },
};
