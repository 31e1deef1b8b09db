import { messageOf, Refusal } from '../../core/refusal';
import type { Problem } from '../../store/problem';

/** What `--fix` did, and what it wants a person to look at. */
export class Report {
  readonly fixed: Problem[] = [];
  readonly notes: Problem[] = [];

  /** One repair that is refused does not stop the others. */
  async attempt({ file, line }: Omit<Problem, 'message'>, repair: () => Promise<string | undefined>): Promise<void> {
    try {
      const message = await repair();
      if (message) this.fixed.push({ file, line, message });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.notes.push({ file, line, message: `Not mended: ${messageOf(error).replace('\n', ' ')}` });
    }
  }
}
