// What each state file holds. Times are in milliseconds, and text is masked by whoever writes it.
// A schema is a function, so that a hook builds only the few that it reads with.
import type * as v from 'valibot';

export * from './attention';
export * from './conversation';
export * from './gates';
export * from './journal';
export * from './project';
export * from './run';
export * from './session';

export type Holding<Schema extends () => v.GenericSchema> = v.InferOutput<ReturnType<Schema>>;
