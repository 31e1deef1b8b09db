import * as v from 'valibot';
import { HASHED_FIELDS } from '../core/briefing/hashes';
import { keyOf, type HashedKind } from '../core/briefing/keys';
import type { DocumentType, Entry } from '../core/documents/dialect';
import { removeById } from '../session/records/change';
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
    async run({ id }, { session, commandWrites }) {
      const record = await removeById(session(), type, id);
      if (type.command in HASHED_FIELDS) commandWrites.push({ key: keyOf(type.command as HashedKind, record.id) });
      return record;
    },
    present: (record) => `${label(record)}: removed`,
  });
