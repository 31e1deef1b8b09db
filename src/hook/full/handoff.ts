import { Refusal } from '../../core/refusal';
import { refreshHandoff } from '../../session/handoff/handoff';
import type { Turn } from '../turn';

export async function saveHandoff({ reader }: Turn): Promise<void> {
  try {
    await refreshHandoff(reader, { unasked: true });
  } catch (error) {
    // Someone else is writing it, or has made it their own.
    if (!(error instanceof Refusal && ['write-failed', 'unsafe-edit'].includes(error.code))) throw error;
  }
}
