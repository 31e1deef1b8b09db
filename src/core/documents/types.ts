import { DECISIONS } from './decisions';
import type { DocumentType, Entry } from './dialect';
import { FAILURES } from './failures';
import { PROGRESS } from './progress';
import { REFERENCES } from './references';
import { TICKETS } from './tickets';

/** Every document that is a list of records. */
export const DOCUMENT_TYPES: readonly DocumentType<Entry>[] = [TICKETS, DECISIONS, FAILURES, PROGRESS, REFERENCES];
