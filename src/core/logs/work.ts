/** Commands that record the work itself. Others, such as `wrap` or `use`, leave nothing for a log to tell. */
const WORK_ACTION = /^(?:ticket|decision|failure|reference|fact|step|plan)\b/;

/** Whether an entry of the journal is worth a log. */
export const isWork = ({ type, action = '' }: { readonly type: string; readonly action?: string }): boolean =>
  type === 'files' || type === 'failed' || (type === 'write' && WORK_ACTION.test(action));
