import { objectOf, objectsOf, textOf, type Payload } from '../payload';
import type { Sign, Unattended } from '../unattended/protocol';

/** Its sandbox refuses nothing beforehand: the command fails with one of these. */
const SANDBOXED = /Read-only file system|Operation not permitted|Could not resolve host|EAI_AGAIN|ENOTFOUND/;

function callOf(item: Payload): Sign[] {
  const command = textOf(item.command)?.replace(/^\S*sh -l?c (['"]?)(.*)\1$/s, '$2');
  const files = objectsOf(item.changes).map(({ path }) => textOf(path));
  const what = command ?? (files.length > 0 ? `edit ${files.join(', ')}` : textOf(item.tool));
  return what ? [{ kind: 'call', id: textOf(item.id), what }] : [];
}

export const codexUnattended: Unattended = {
  // In its sandbox every command may run, and the rules that `setup` wrote let ours reach a store outside it.
  arguments: () => ['exec', '--sandbox', 'workspace-write', '--json'],
  allowFlag: '--add-dir FOLDER, or -c sandbox_workspace_write.network_access=true',
  trustFlag: '--dangerously-bypass-hook-trust',
  read(line) {
    const item = objectOf(line.item);
    if (line.type === 'error' || line.type === 'turn.failed')
      return [{ kind: 'error', text: textOf(line.message) ?? textOf(objectOf(line.error).message) ?? '' }];
    if (line.type === 'item.started') return callOf(item);
    if (item.type === 'agent_message') return [{ kind: 'message', text: textOf(item.text) ?? '' }];
    const isSandboxed = item.status === 'failed' && SANDBOXED.test(textOf(item.aggregated_output) ?? '');
    return isSandboxed || item.status === 'declined' ? [{ kind: 'refusal', id: textOf(item.id) }] : [];
  },
};
