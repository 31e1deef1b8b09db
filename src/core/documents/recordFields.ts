import type { FieldSpec, Shape } from './fields';

/** A row of a record's table of fields. */
export interface RecordFieldSpec extends FieldSpec {
  /** A running conversation is not told when it changes. */
  readonly untold?: true;
}

type ValueOf<S extends Shape> = S extends 'text' | 'prose' ? string : S extends 'flag' ? boolean : readonly string[];

/** The fields that a table names, so that a record's type cannot differ from what is read and written. */
export type FieldsOf<Specs extends Record<string, RecordFieldSpec>> = {
  readonly [Key in keyof Specs]?: ValueOf<Specs[Key]['shape']>;
};
