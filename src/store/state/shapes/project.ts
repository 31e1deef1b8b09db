import * as v from 'valibot';
import { flag, maybeText, processMark, text, texts, time } from './parts';

/** The conversations that have edited a file of one checkout, by their keys. */
export const editors = () => v.object({ file: text, conversations: texts });

/** A file that another conversation has begun to edit too. */
export const sharedFile = () => v.object({ file: text });

/** A statement that no transcript may bring back, by a hash of its words. */
export const forgotten = () => v.object({ hash: text, session: text, conversation: text });

/** A write that `check --fix` was about to make, with the file's bytes on each side in base64. */
export const plannedWrite = () =>
  v.object({
    process: processMark(),
    head: text,
    file: text,
    before: maybeText,
    after: maybeText,
  });

/** What the person has chosen for one checkout. Worktrees that share a store each have their own. */
export const checkoutChoices = () =>
  v.object({
    defaultSession: maybeText,
    /** Agents whose setup was offered here and declined. */
    declinedSetup: v.optional(texts),
    /** Format version 1 noted here that the person had said whether to commit the store. */
    askedAboutGit: flag,
  });

/** The last time that `start` ran or printed a line for this agent and session. */
export const launch = () => v.object({ agent: text, session: text, cwd: text, at: time });
