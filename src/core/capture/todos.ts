import type { Todo, ToolCall } from '../tools/call';

const MAX_TODOS = 40;

export function updatedTodos(todos: readonly Todo[], { items, whole }: NonNullable<ToolCall['todos']>): Todo[] {
  const byId = new Map((whole ? [] : todos).map((todo, index) => [todo.id ?? `#${index}`, todo]));
  items.forEach((item, index) => {
    const key = item.id ?? `#${index}`;
    const known = byId.get(key);
    byId.set(key, { id: item.id, text: item.text ?? known?.text, status: item.status ?? known?.status ?? 'todo' });
  });
  return [...byId.values()].filter(({ text, status }) => text && status !== 'removed').slice(-MAX_TODOS);
}
