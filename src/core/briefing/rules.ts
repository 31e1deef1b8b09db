/** How to record, inline, so that the agent needs no second file. Longest first: a small briefing gets a shorter form. */
export function ruleForms(command: string, folder: string): string[][] {
  return [
    [
      'Record at the start and at the end of each piece of work (in plan mode, wait until it ends). What is not recorded is lost at the next compaction.',
      `Before any work: ${command} ticket add "TITLE", then ticket start ID. After it: ticket done ID, or ticket block ID "REASON".`,
      `On a choice of scope, design or library, or one that is hard to undo or affects speed, security or cost: ${command} decision add "TITLE" --why "TEXT" [--path GLOB] [--avoid TEXT] [--supersedes ID]. If the user chose, add --by user --quote "THEIR WORDS".`,
      `When an approach fails: ${command} failure add "TITLE" --why "TEXT" [--instead "TEXT"] [--path GLOB] [--command "TEXT"]. A repeat: failure again ID.`,
      'For a source that you really used: reference add URL --takeaway "TEXT" --use "TEXT".',
      'Each working day, and before you stop: progress add --next "TEXT" [--done "PR link"].',
      `Ask the user before you leave the scope or go against a decision. Scratch files and tools' output go in ${folder}/temps/.`,
      'This briefing is newer than any summary of the conversation, and wins over it.',
    ],
    [
      'Record as you start and finish work:',
      `${command} ticket add "TITLE" (then ticket start|done ID)`,
      `${command} decision add "TITLE" --why "TEXT"`,
      `${command} failure add "TITLE" --why "TEXT"`,
      'Ask before you leave the scope.',
    ],
    [`Record with ${command}: ticket add|start|done, decision add, failure add. See --help.`],
  ];
}
