import path from 'node:path';
import { addRecord } from '../../core/documents/editing';
import {
  activeSection,
  outcomeOf,
  sectionNames,
  stepLine,
  STEPS,
  type StepEntry,
  type StepOutcome,
} from '../../core/documents/steps';
import type { Page } from '../../core/markdown/page';
import { Refusal } from '../../core/refusal';
import { editDocument } from '../documents/edit';
import { loadDocument, type Stored } from '../documents/load';
import { loadPlan } from '../documents/plan';
import { PAGES, readStoreFile } from '../documents/readFile';
import { namesIn, relativePath, statOf } from '../files/disk';
import type { Problem } from '../problem';
import type { Session } from '../sessions';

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
function namesakeSection({ id }: Session, page: Page | undefined): string | undefined {
  const names = page ? sectionNames(page) : [];
  return names.find((name) => name === id) ?? names.find((name) => name.replace(/^\d{8}-/, '') === id);
}

const sectionOf = (session: Session, page: Page | undefined): string =>
  loadPlan(session).plan.stepsSection ?? namesakeSection(session, page) ?? session.id;

/** The section of a file that is being adopted: the one asked for, else the session's namesake, else the active one. */
export function sectionToAdopt(session: Session, file: string, asked: string | undefined): string | undefined {
  const page = readStoreFile(session.workspace, file, PAGES).value;
  const names = page ? sectionNames(page) : [];
  if (!asked || names.includes(asked)) return asked ?? namesakeSection(session, page) ?? (page && activeSection(page));
  throw new Refusal('not-found', `It has no section "${asked}". There are: ${names.join(', ')}.`);
}

export function loadSteps(session: Session): StepTrail {
  const { records, document, location, problems } = loadDocument(session, STEPS);
  // Scanning the page is spared where the session's own section plainly has steps.
  const hasOwn = records.some((step) => step.section === session.id);
  const section = sectionOf(session, hasOwn ? undefined : document?.page);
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

/** The same line twice in a row is written once. */
export function addStep(session: Session, step: Parameters<typeof stepLine>[0]): Promise<Stored<StepEntry>> {
  return editDocument(session, STEPS, ({ document, language }) => {
    const draft = { ...step, section: sectionOf(session, document.page), title: stepLine(step) };
    const newest = document.records.find(({ section }) => section === draft.section);
    return newest?.title === draft.title ? { document, record: newest } : addRecord(document, draft, language);
  });
}
