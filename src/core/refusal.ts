export type RefusalCode =
  | 'usage'
  | 'invalid'
  | 'no-session'
  | 'not-found'
  | 'ambiguous'
  | 'unsafe-edit'
  | 'changed'
  | 'unreadable'
  | 'outside-workspace'
  | 'write-failed';

/** An expected "no": `message` names the cause, `next` says what to do about it. */
export class Refusal extends Error {
  constructor(
    readonly code: RefusalCode,
    message: string,
    readonly next?: string,
  ) {
    super(message);
  }
}

/** One field of an action's input is wrong. `message` names it by its flag, so a form words this by itself. */
export class InputRefusal extends Refusal {
  constructor(
    readonly field: string,
    label: string,
    /** Follows the field's name: "must not be empty". */
    readonly fault: string,
    next?: string,
  ) {
    super('usage', `${label} ${fault}.`, next);
  }
}

export function messageOf(error: unknown): string {
  if (error instanceof Refusal && error.next) return `${error.message}\n${error.next}`;
  return error instanceof Error ? error.message : String(error);
}
