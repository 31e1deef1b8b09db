import { DECISIONS } from './decisions';
import type { DocumentType, Entry } from './dialect';
import { EVIDENCE } from './evidence';
import { FAILURES } from './failures';
import { PROGRESS } from './progress';
import { REFERENCES } from './references';
import { STEPS } from './steps';
import { TICKETS } from './tickets';

/** Those that a new session has. The others are made on first use. */
export const STARTING_TYPES: readonly DocumentType<Entry>[] = [TICKETS, DECISIONS, FAILURES, PROGRESS, REFERENCES];

/** Every document that is a list of records. */
export const DOCUMENT_TYPES: readonly DocumentType<Entry>[] = [...STARTING_TYPES, EVIDENCE, STEPS];
