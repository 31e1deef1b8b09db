import * as v from 'valibot';
import { keyOf, PRINTED_FIELDS, type PrintedKind } from '../core/briefing/prints';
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
    async run({ id }, { session, ownWrites }) {
      const record = await removeFrom(session(), type, id);
      if (type.command in PRINTED_FIELDS) ownWrites.push({ key: keyOf(type.command as PrintedKind, record.id) });
      return record;
    },
    present: (record) => `${label(record)}: removed`,
  });
