/**
 * How to record, inline, so that the agent needs no second file. It teaches only what most sessions need, each in one
 * call. Longest first: a small briefing gets a shorter form.
 */
export function ruleForms(command: string, folder: string): string[][] {
  return [
    [
      'Record as you work, except in plan mode. Each command starts like the first.',
      `Before any work: ${command} ticket add "TITLE"… --start, or ticket start ID.`,
      'Then: ticket done ID ["NOTE"] [--next ID-TO-START], ticket drop ID "WHY", or ticket note|block ID "TEXT".',
      'The user sets a lasting rule or chooses: remember "TEXT" --quote "THEIR WORDS" [--avoid NAME] [--forbid GLOB] [--guard dependencies|commit|push].',
      'You choose a design or library: decision add "TITLE" --why "TEXT" [--avoid NAME] [--supersedes ID].',
      'An approach fails: failure add "TITLE" --why "TEXT" [--instead "TEXT"].',
      `Ask before you leave the scope or go against a decision. Scratch files go in ${folder}/temps/.`,
    ],
    [
      `Before any work: ${command} ticket add "TITLE" --start. Then: ticket done ID, or ticket drop ID.`,
      'Also record: remember "THE USER\'S RULE" --quote "THEIR WORDS"; decision add or failure add "TITLE" --why "TEXT".',
      'Ask before you leave the scope.',
    ],
    [`Record with ${command}: ticket add|done|drop, remember, decision add, failure add. See --help.`],
  ];
}
