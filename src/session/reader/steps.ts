import path from 'node:path';
import { outcomeOf, sectionNames, STEPS, type StepEntry, type StepOutcome } from '../../core/documents/steps';
import type { Page } from '../../core/markdown/page';
import { loadDocument, type Stored } from '../../store/documents/load';
import { loadPlan } from '../../store/documents/plan';
import { namesIn, relativePath, statOf } from '../../store/files/disk';
import type { Problem } from '../../store/problem';
import type { Session } from '../../store/sessions';

export type Step = Stored<StepEntry> & { readonly outcome: StepOutcome };

export interface StepTrail {
  readonly section: string;
  /** The newest first. */
  readonly steps: readonly Step[];
  /** If the newest step is finished, which is the time for a fresh conversation: when it was written, in milliseconds. */
  readonly finishedAt: number | undefined;
  /** The Markdown files in the folder of the section's name beside an adopted file. */
  readonly artifacts: readonly string[];
  readonly problems: readonly Problem[];
}

/** The section called like the session, with or without a date before it. */
export function namesakeSection({ id }: Session, page: Page | undefined): string | undefined {
  const names = page ? sectionNames(page) : [];
  return names.find((name) => name === id) ?? names.find((name) => name.replace(/^\d{8}-/, '') === id);
}

export const stepsSectionOf = (session: Session, page: Page | undefined): string =>
  loadPlan(session).plan.stepsSection ?? namesakeSection(session, page) ?? session.id;

export function readSteps(session: Session): StepTrail {
  const { records, document, location, problems } = loadDocument(session, STEPS);
  // Scanning the page is spared where the session's own section plainly has steps.
  const hasOwn = records.some((step) => step.section === session.id);
  const section = stepsSectionOf(session, hasOwn ? undefined : document?.page);
  const steps = records.flatMap((step) =>
    step.section === section ? [{ ...step, outcome: outcomeOf(step.status) }] : [],
  );
  const folder = path.join(path.dirname(location.file), section);
  const names = location.adopted && document && /^\w[^\\/]*$/.test(section) ? namesIn(folder) : [];
  const artifacts = names
    .filter((name) => name.endsWith('.md'))
    .map((name) => relativePath(session.workspace.root, path.join(folder, name)));
  const finishedAt = steps[0]?.outcome === 'finished' ? statOf(location.file)?.mtimeMs : undefined;
  return { section, steps, finishedAt, artifacts, problems };
}
