import { Refusal } from '../../../core/refusal';
import { refreshHandoff } from '../../../store/packet/handoff';
import type { Turn } from '../../turn';

export async function saveHandoff({ session }: Turn): Promise<void> {
  try {
    await refreshHandoff(session);
  } catch (error) {
    // Someone else is writing it, or has made it their own.
    if (!(error instanceof Refusal && ['write-failed', 'unsafe-edit'].includes(error.code))) throw error;
  }
}
