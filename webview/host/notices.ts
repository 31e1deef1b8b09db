import { signal } from '@preact/signals';

export interface Notice {
  readonly text: string;
  readonly kind: 'done' | 'failure';
  readonly undoable?: boolean;
}

export const notice = signal<Notice | undefined>(undefined);

export function showFailure(error: unknown): void {
  notice.value = { kind: 'failure', text: error instanceof Error ? error.message : String(error) };
}

export function showDone(text: string, undoable = false): void {
  notice.value = { kind: 'done', text, undoable };
}
