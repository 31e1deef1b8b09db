import type { Guard } from './objection';

/** What is said before a tool reaches the model only after it, so an edit waits for a briefing that is owed. */
export const holdEditForBriefing: Guard = (situation) => {
  if (!situation.isEditUnbriefed) return [];
  const heading =
    'Carryover held this edit back, because the conversation was compacted and you may have lost what follows. ' +
    'Nothing was done. If the edit agrees with it, repeat the same call: it will go through.';
  return [{ mark: `briefing ${String(situation.remembered.compaction?.at)}`, mode: 'once', minor: true, heading }];
};
