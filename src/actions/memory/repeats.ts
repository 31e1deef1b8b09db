import { messageOf, Refusal } from '../../core/refusal';
import { proposeRepeats } from '../../session/memory/repeats';
import type { Context } from '../context';

export interface Aftermath {
  /** Lessons that a third repeat has just led to. */
  readonly lessons?: readonly { readonly id: string; readonly status?: string | undefined }[];
  /** Steps that failed after the main write, which must not be repeated for their sake. */
  readonly warnings?: readonly string[];
}

/** Runs a step that follows the main write. A refusal becomes a warning. */
export async function following<T>(warnings: string[], what: string, step: () => Promise<T>): Promise<T | undefined> {
  try {
    return await step();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    warnings.push(`${what}: ${messageOf(error).replace('\n', ' ')}`);
    return undefined;
  }
}

/** After a write that may have been a failure's third sighting. Only ids are told: the lesson may be another session's. */
export async function countRepeats({ workspace, minute }: Context, warnings: string[] = []): Promise<Aftermath> {
  const proposed =
    (await following(warnings, 'Repeats were not counted', () => proposeRepeats(workspace, minute))) ?? [];
  return {
    ...(proposed.length > 0 && { lessons: proposed.map(({ id, status }) => ({ id, status })) }),
    ...(warnings.length > 0 && { warnings }),
  };
}

export const aftermathLines = ({ lessons = [], warnings = [] }: Aftermath): string[] => [
  ...lessons.map(({ id, status }) =>
    status === 'approved'
      ? `A failure has been seen three times, and is now lesson ${id} for every session.`
      : `A failure has been seen three times, and is proposed as lesson ${id}. It waits for the user's approval.`,
  ),
  ...warnings,
];
