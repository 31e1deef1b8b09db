import { addRecord } from '../../core/documents/editing';
import { activeSection, sectionNames, stepLine, STEPS, type StepEntry } from '../../core/documents/steps';
import { Refusal } from '../../core/refusal';
import { editDocument } from '../../store/documents/edit';
import type { Stored } from '../../store/documents/load';
import { PAGES, readStoreFile } from '../../store/documents/readFile';
import type { Session } from '../../store/sessions';
import { namesakeSection, stepsSectionOf } from '../reader/steps';

/** The same line twice in a row is written once. */
export function addStep(session: Session, step: Parameters<typeof stepLine>[0]): Promise<Stored<StepEntry>> {
  return editDocument(session, STEPS, ({ document, language }) => {
    const draft = { ...step, section: stepsSectionOf(session, document.page), title: stepLine(step) };
    const newest = document.records.find(({ section }) => section === draft.section);
    return newest?.title === draft.title ? { document, record: newest } : addRecord(document, draft, language);
  });
}

/** The section of a file that is being adopted: the one asked for, else the session's namesake, else the active one. */
export function sectionToAdopt(session: Session, file: string, asked: string | undefined): string | undefined {
  const page = readStoreFile(session.workspace, file, PAGES).value;
  const names = page ? sectionNames(page) : [];
  if (!asked || names.includes(asked)) return asked ?? namesakeSection(session, page) ?? (page && activeSection(page));
  throw new Refusal('not-found', `It has no section "${asked}". There are: ${names.join(', ')}.`);
}
