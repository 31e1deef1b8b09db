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

export function messageOf(error: unknown): string {
  if (error instanceof Refusal && error.next) return `${error.message}\n${error.next}`;
  return error instanceof Error ? error.message : String(error);
}
