import { ANALYST, readingRules, writingRules } from '../../core/retrospective/rules';
import { withFrontMatter, type Subagent } from './formats';

export const SKILL_NAME = 'carryover';

const DESCRIPTION =
  "Keep a long job's tickets, decisions and failed attempts in Carryover, so that they survive compaction. Use it when " +
  'work starts or ends, a choice is made or an approach fails, and when the user asks to wrap up, hand off or write a ' +
  'retrospective (티켓, 결정 기록, 마무리, 인수인계, 회고).';

/** All in one file, since an agent seldom opens a second. */
export function skillText(command: string): string {
  const body = `
# Carryover

The job's state is Markdown in \`store/SESSION/\`. Change it with \`${command}\`, which keeps the ids and links right.
If no \`<briefing>\` is in your context, run \`${command} brief\`. If that finds no session, ask the user which to
continue, then run \`${command} use ID\`. Every command has \`--help\`.

## Recording

Record at the start and at the end of each piece of work. In plan mode, wait until it ends.

- Before any work: \`${command} ticket add "TITLE" --start\`, which takes several titles too, or \`ticket start ID\`.
- After it: \`ticket done ID "NOTE" --next ID-TO-START\`. Halfway: \`ticket note ID "TEXT"\`. Else \`ticket block ID "REASON"\` or \`ticket drop ID "REASON"\`.
- When the user sets a lasting rule or makes a choice: \`${command} remember "TEXT" --quote "THEIR WORDS"\`.
- On your own choice of scope, design or library, or one that is hard to undo or affects speed, security or cost: \`${command} decision add "TITLE" --why "TEXT"\`.
- When an approach fails: \`${command} failure add "TITLE" --why "TEXT" [--instead "TEXT"] [--path GLOB] [--command "TEXT"]\`. A repeat: \`failure again ID\`.
- For a source that you really used: \`reference add URL --takeaway "TEXT" --use "TEXT"\`.
- Each working day, and before you stop: \`progress add --next "TEXT" [--done "PR link"]\`.
- Ask the user before you leave the scope or go against a decision. Scratch files and tools' output go in \`store/SESSION/temps/\`.

## Writing

Write for a reader who has seen none of this conversation, in the language of the session's files.

- A ticket's title names a result that can be checked: "Refresh tokens rotate on use", not "Look into auth".
- A decision's title is the choice itself, and \`--why\` is what would have to change to reverse it. Give \`--path\` for
  the files that it governs, and \`--avoid\` for a name or text that would undo it. To change one, add another with \`--supersedes\`.
- A failed attempt says what was tried, the cause that you saw, and what to do instead. A red test in the normal course of work is none.
- A next step is one action, with the file or command to begin with.
- Keep what you checked apart from what you suppose. Never record a secret, and never paste long output: name its file.
- Before you reopen a question, run \`${command} search "WORDS"\`.

## Wrapping up

- When the user asks to wrap up: \`${command} wrap --did "TEXT" --discovered "TEXT" --next "TEXT"\`. Each flag may be repeated. \`log show ID\` reads an earlier log.
- For a lesson that holds beyond this session: \`${command} memory propose "TEXT" [--source PATH]\`. Only the user approves it.

## Retrospective

${writingRules(command)}
`;
  return withFrontMatter({ name: SKILL_NAME, description: DESCRIPTION }, body);
}

export const analyst = (command: string): Subagent => ({ ...ANALYST, instructions: readingRules(command) });
