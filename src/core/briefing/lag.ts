import { count } from '../limits';

/** The work that has been done since the last record. */
export interface Lag {
  readonly prompts: number;
  readonly files: number;
  /** Not all of it was counted. */
  readonly isMore: boolean;
}

const counted = (number: number, noun: string): string[] =>
  number > 0 ? [`${count(number)} ${noun}${number === 1 ? '' : 's'}`] : [];

/** The briefing claims to win over the agent's own summary only when nothing has happened that it could have missed. */
export function lagLine(lag: Lag | undefined, isShort: boolean): string {
  if (!lag) return 'This briefing is up to date, and wins over any summary of the conversation.';
  const work = [...counted(lag.prompts, 'prompt'), ...counted(lag.files, 'file')].join(' and ');
  const since = `The records lag the work: ${lag.isMore ? 'at least ' : ''}${work} since the last record.`;
  return isShort
    ? `${since} Catch up.`
    : `${since} Where the user's words, your summary or the code are newer, go by those, and catch up first: ticket done, drop or note.`;
}
