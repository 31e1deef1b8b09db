import { maskSecrets } from '../secrets';
import { shorten } from '../text';

/** A ticket as an agent is given it. */
export interface Assignment {
  readonly id: string;
  readonly title: string;
  readonly description: string;
  readonly criteria: readonly { readonly text: string; readonly checked: boolean }[];
  /** The ticket that it is a sub-task of, and its own sub-tasks that are done, by id and title. */
  readonly partOf: string | undefined;
  readonly doneParts: readonly string[];
}

/** A try that did not count. */
export interface FailedTry {
  readonly cause: string;
  /** A gate's relevant lines, or a review. */
  readonly detail?: string | undefined;
  /** The gate that failed, if that was the cause. */
  readonly gate?: string | undefined;
  readonly files: readonly string[];
}

interface TryFacts {
  readonly ticket: Assignment;
  /** How the agent calls Carryover. */
  readonly command: string;
  readonly gates: readonly string[];
  readonly failures: readonly FailedTry[];
  /** What earlier tries changed, an interrupted one too. */
  readonly leftovers: readonly string[];
}

const TEXT_BYTES = 8000;
const DETAIL_BYTES = 3000;
const TOLD_FAILURES = 3;

const joined = (separator: string, parts: readonly (string | false | undefined)[]): string =>
  parts.filter(Boolean).join(separator);

const quoted = (text: string): string => shorten(text, DETAIL_BYTES).replace(/^/gm, '> ');

export const nameFiles = (files: readonly string[], most = 10): string =>
  files.slice(0, most).join(', ') + (files.length > most ? ` and ${files.length - most} more` : '');

function ticketText(ticket: Assignment, withTicks: boolean): string {
  const { id, title, description, criteria, partOf, doneParts } = ticket;
  const boxes = criteria.map(({ text, checked }) => `- ${withTicks ? `[${checked ? 'x' : ' '}] ` : ''}${text}`);
  return joined('\n', [
    `Ticket ${id}: ${title}`,
    partOf && `It is one sub-task of: ${partOf}`,
    shorten(description, TEXT_BYTES),
    doneParts.length > 0 &&
      shorten(`These sub-tasks of it are done, so there may be nothing left: ${doneParts.join('; ')}`, DETAIL_BYTES),
    boxes.length > 0 && shorten(['It is done when:', ...boxes].join('\n'), TEXT_BYTES),
  ]);
}

function failureText({ cause, detail, files }: FailedTry, isLast: boolean): string {
  return joined('\n', [
    `An earlier try changed ${nameFiles(files) || 'no file'}, and did not count: ${cause}`,
    isLast && detail && quoted(detail),
  ]);
}

const outcomeLines = (id: string, command: string): string[] => [
  `When it is finished: ${command} ticket done ${id} "WHAT YOU DID"`,
  `If you need the user, or cannot do it: ${command} ticket block ${id} "YOUR QUESTION OR REASON"`,
];

/** The gist of a try's prompt. */
export const reminderLines = (id: string, command: string, failure: FailedTry | undefined): string[] => [
  `Do ${id} and no other ticket. Do not commit.`,
  ...(failure ? [`The last try did not count: ${failure.cause}`] : []),
  ...outcomeLines(id, command),
];

export function tryPrompt({ ticket, command, gates, failures, leftovers }: TryFacts): string {
  const told = failures.slice(-TOLD_FAILURES);
  const steps = [
    'Do this ticket and no other. It is already started. Do not commit.',
    gates.length > 0 && `It counts only if these pass. Run them yourself, exactly as written: ${gates.join(' and ')}`,
    ...outcomeLines(ticket.id, command),
  ];
  return maskSecrets(
    joined('\n\n', [
      'Carryover: this is an unattended run, and nobody will answer you.',
      ticketText(ticket, true),
      ...told.map((failure) => failureText(failure, failure === told.at(-1))),
      leftovers.length > 0 && `Earlier work on this ticket is still in ${nameFiles(leftovers)}. Go on from it.`,
      joined('\n', steps),
    ]),
  );
}

export function reviewPrompt(ticket: Assignment, files: readonly string[], reviewFile: string): string {
  return maskSecrets(
    joined('\n\n', [
      'Carryover: this is an unattended review. Judge whether the files do what this one ticket asks, and change none of them.',
      ticketText(ticket, false),
      files.length > 0 ? `Files to judge: ${nameFiles(files, 80)}` : 'No file was changed for it.',
      `Write your review to ${reviewFile}, or give it as your last message. ` +
        'Begin it with PASS or FAIL, and after FAIL say what is unmet.',
    ]),
  );
}

/** The first verdict in capitals, or one that opens a line or follows "Verdict:". Prose such as "tests pass" is none. */
export function verdictIn(review: string): 'pass' | 'fail' | undefined {
  const stated = /^[\s#*_>-]*(?:(?:verdict|result|판정|결과)[\s*_:]*)?(pass|fail)(?:ed)?[*_]*\s*(?:[.:!—-]|$)/im;
  const word = stated.exec(review)?.[1] ?? /\b(PASS|FAIL)\b/.exec(review)?.[1];
  return word === undefined ? undefined : /pass/i.test(word) ? 'pass' : 'fail';
}
