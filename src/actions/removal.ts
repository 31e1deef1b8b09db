import * as v from 'valibot';
import type { DocumentType, Entry } from '../core/documents/dialect';
import { removeFrom } from '../store/documents/edit';
import { defineAction } from './action';
import { recordId } from './inputs';
import { label } from './present';

/** The same for every kind of record. It is privileged, since a removed record no longer holds the agent to anything. */
export const defineRemoval = <const Name extends string, E extends Entry>(name: Name, type: DocumentType<E>) =>
  defineAction({
    name,
    summary: `Remove a ${type.noun} from the files.`,
    effect: 'privileged',
    input: v.strictObject({ id: recordId(type.noun) }),
    positional: ['id'],
    examples: [`${type.idPrefix}-004`],
    run: ({ id }, { session }) => removeFrom(session(), type, id),
    present: (record) => `${label(record)}: removed`,
  });
