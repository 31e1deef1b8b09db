import type * as v from 'valibot';
import type { Context } from './context';

/**
 * `record` writes to the store. `privileged` runs a command or widens the agent's own limits, and is never offered
 * over MCP or pre-approved.
 */
export type Effect = 'read' | 'record' | 'privileged';

export type InputSchema = v.StrictObjectSchema<v.ObjectEntries, undefined>;

/** What a model would guess for one action. It all works, and stands in no help page or schema. */
interface Aliases {
  /** Its other names, under the same noun. They are pre-approved like its own. */
  readonly names?: readonly string[];
  /** Other names of its keys. */
  readonly keys?: Readonly<Record<string, string>>;
  /** Keys that take the bare arguments after the positional ones, if not its reason or note. */
  readonly arguments?: readonly string[];
  /** Keys of the input that only a guess would use. */
  readonly unlisted?: readonly string[];
  /** Makes a call for each value of the first positional key, where several are given. */
  readonly several?: (values: readonly string[], input: Readonly<Record<string, unknown>>) => Record<string, unknown>[];
}

/** One use case. Its command, help, journal entry and dashboard message all follow from this. */
export interface Action<Name extends string = string, Schema extends InputSchema = InputSchema, Output = unknown> {
  /** As typed after `carryover`. */
  readonly name: Name;
  readonly summary: string;
  /** More for `--help`. */
  readonly details?: string;
  readonly effect: Effect;
  /** Each key is a flag (`maxBytes` is `--max-bytes`), unless it is listed as positional. */
  readonly input: Schema;
  readonly positional?: readonly string[];
  /** The key that takes all the words after `--`, as they are. */
  readonly passedOn?: string;
  readonly aliases?: Aliases;
  /** It runs for long, and writes only by `perform`, so that each step is a change of its own in the history. */
  readonly hasSteps?: true;
  /** Arguments after the name. */
  readonly examples: readonly string[];
  /** The output is what `--json` prints. That of a write holds the record's `id`. */
  run(input: v.InferOutput<Schema>, context: Context): Output | Promise<Output>;
  /** The output, for a terminal. */
  present(output: Output): string;
  /** Whether an output counts as exit code 1, as when a check finds something. */
  failed?(output: Output): boolean;
}

export function defineAction<const Name extends string, Schema extends InputSchema, Output>(
  action: Action<Name, Schema, Output> & { readonly positional?: readonly (keyof Schema['entries'])[] },
): Action<Name, Schema, Output> {
  return action;
}
