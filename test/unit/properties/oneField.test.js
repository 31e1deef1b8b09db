import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readDocument } from '../../../src/core/documents/document';
import { DOCUMENT_TYPES } from '../../../src/core/documents/types';
import { DIALECT_SAMPLES } from '../../support/dialect-samples.js';
import { ONE_FIELD_PROPERTIES } from './oneField.js';

test.each(DOCUMENT_TYPES.filter(({ kind }) => kind !== 'steps'))(
  'each dialect of $kind has a sample that it reads',
  (type) => {
    const samples = DIALECT_SAMPLES.filter(({ kind }) => kind === type.kind);
    expect(samples.map(({ text }) => readDocument(type, text).dialect.name)).toEqual(
      samples.map(({ dialect }) => dialect),
    );
    expect(new Set(samples.map(({ dialect }) => dialect))).toEqual(new Set(type.dialects.map(({ name }) => name)));
  },
);

test.each(Object.entries(ONE_FIELD_PROPERTIES))('%s', (_, property) => {
  fc.assert(property, { seed: 1, numRuns: 60 });
});
