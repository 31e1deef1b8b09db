import { plainWords } from '../plainWords';

/** One prompt of the person, as it is kept: masked, and without what an editor put around it. */
export interface Statement {
  /** It never changes, and no other statement of the session ever has it. */
  readonly number: number;
  /** An ISO time. */
  readonly at: string;
  /** The key of the conversation that it was typed to. */
  readonly conversation: string;
  readonly text: string;
}

/** A prompt that came from a transcript is numbered when it is taken in, so numbers alone do not give the order. */
export const oldestFirst = (a: Pick<Statement, 'at' | 'number'>, b: Pick<Statement, 'at' | 'number'>): number =>
  a.at === b.at ? a.number - b.number : a.at < b.at ? -1 : 1;

/** Equal for two copies of one prompt, even if a journal has cut one short. */
export const fingerprintOf = (text: string): string => plainWords(text.slice(0, 2000));
