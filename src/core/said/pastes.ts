import { byteLength } from '../text';

/** One line of a prompt. */
export interface Line {
  readonly text: string;
  readonly start: number;
  /** Counted from 0. Empty lines part paragraphs. */
  readonly paragraph: number;
}

/** Stands for what was cut out of a long paste. */
const CUT = '[…]';

export const LIST_ITEM = /^\s*(?:[-*+•·]|\d{1,2}[.)])\s/;

/** The first choice is code within a line, which stays. It is matched so that its end opens no block. */
const FENCED = /```[^`\n]+```|^[ \t]*(```|~~~)[^`\n]*\n[^]*?(?:\1|(?![^]))|```[^`\n]*\n[^]*?```/gm;
const withoutFences = (text: string, replace: (block: string) => string): string =>
  text.includes('```') || text.includes('~~~')
    ? text.replace(FENCED, (code) => (code.includes('\n') ? replace(code) : code))
    : text;
/** People put their own requests in these, and they are no sign of pasted markup. */
const OWN_TAGS =
  /^<\/?(?:task|goal|rule|instruction|constraint|requirement|important|context)s?>|<\/(?:task|goal|rule|important)>$/gim;
/** Claude Code marks what came from the clipboard. */
const CLIPBOARD = /<pasted_content[^>]*>[^]*?(?:<\/pasted_content[^>]*>|$)/g;
const CLIPBOARD_TAGS = /<\/?pasted_content[^>]*>/g;

/** Each is the shape of a line that a program wrote. All of them have a `SIGN`, such as a colon or a bracket. */
const SIGNED_LINES = [
  // A log: it opens with a time, a source or a place in a file.
  /^\W{0,3}(?:\d{4}[-/]\d\d[-/]\d\d[T ]\d\d:|\d\d?:\d\d:\d\d)|^[A-Z][a-z]{2} +\d+ \d\d:\d\d:/,
  /^.{0,24}\[[\w ]{0,12}(?:[Ee]rror|[Ww]arn|info|debug|ERROR|WARN|INFO|DEBUG)|^[\w.-]+ +\| |^\S+\.\w{1,5}(?::\d+:\d+|\(\d+,\d+\))[: ]/,
  // A stack trace or an error.
  /^\s*(?:at \S.*(?:[:(]\d+|[)>]$)|File ".*", line|Traceback \(|Caused by:|(?:Uncaught )?[\w.]*(?:Error|Exception|Warning)(?: \[\w+\])?:)/,
  /^\s*(?:(?:error|warning|fatal)(?:\[\w+\]| TS\d+)?: |(?:not )?ok \d+ -)/,
  // A quotation, a shell's prompt, a diff, the marks of a test runner or a code frame.
  /^\s*(?:>|\$ |PS [A-Z]:|\S+@\S+.{0,60}[$%#] |diff --git|@@ |\+\+\+ |--- \S+\/|[✓✔✗✖×❯●⎿│├└]|\d*\s*\| *[\^~]|\d+ +\|)/,
  // Code, markup and data.
  /^\s*(?:\/\/|\/\*|\*\/|#!|#include|[}\])]+[\s,;)]*$|[{[]\s*(?:$|["{])|"[^"]+": |<\/?[A-Za-z!][^>]*>?\s*$|<\w.*>\s*$)/,
  /^\s*(?:(?:def|class) \w+.*:$|(?:const|let|var) \S+ = |(?:else|try|finally):$)|^(?: {2,}|\t)[\w.-]+:(?: \S+)?$/,
  /\{\s*$|[)\]}'"][;]\s*$|^\s*[\w.$-]+(?::| [+-]?=) .*;\s*$|^\s*[\w.$]+\(.*\)\s*$/,
];
const SIGN = /[^\w\s,.'’?!ㄱ-ㅎ가-힣]/;
/** These need no sign: a log's level, a request, an import or a query. */
const WORDED_LINE =
  /^\W{0,3}(?:INFO|WARN|WARNING|ERROR|DEBUG|TRACE|FATAL|FAIL|FAILED|PASS)\b(?!: [A-Za-z ']+[.!]?$)|^\s*(?:npm (?:ERR!|error|warn|WARN) |(?:GET|POST|PUT|PATCH|DELETE) \S+ (?:HTTP\/|\d{3}\b)|import [\w.]+(?: as \w+)?$|import .* from ['"]|from [\w.]+ import |(?:SELECT|WHERE|INSERT INTO|CREATE TABLE) .*[,*=(])/;
const ENCODED = { length: 200, pattern: /[\w+/=]{200}/ };

/** The patterns take a hook milliseconds to compile, so most typed lines are put to few of them. */
const isMachineLine = (line: string): boolean =>
  (SIGN.test(line) && line !== CUT && SIGNED_LINES.some((shape) => shape.test(line))) ||
  WORDED_LINE.test(line) ||
  (line.length >= ENCODED.length && ENCODED.pattern.test(line));

/** People warn too, and a program seldom forbids. */
const OWN_WARNING = /^warning: .*\b(?:do not|don['’]?t|never)\b/i;
/** "The reviewer wrote:" and the like, before what is someone else's. */
const INTRODUCTION = /(?:(?<!\bI )\b(?:says|said|wrote|replied)|\b(?:this|the) (?:output|log|error|trace|email)):\s*$/i;

/** How an assistant's answer ends. */
export const ASSISTANT_OFFER = /\b(?:Shall I|Would you like me to|If you(?:'d)? (?:like|want), I can)\b|드릴까요/;
/** A browser's console opens each line so. A single such line is more likely typed. */
const PLACE_IN_FILE = /^\S+\.\w{1,5}:\d+ /;

/** This many lines in a row that differ only in their numbers are a log, whatever they say. */
const ALIKE_LINES = 4;
/** Nobody types this many characters in the middle of a job. */
const DOCUMENT_LENGTH = 8000;

/**
 * The lines that the person typed, without pasted code, logs and documents. A pasted document that opens the session
 * is its specification, and stays.
 */
export function typedLines(prompt: string, isOpening: boolean): Line[] {
  const lines = linesOf(withoutMarkedPastes(prompt, isOpening));
  const pasted = pastedAmong(lines);
  const offer = isOpening ? undefined : lines.findLast(({ text }) => ASSISTANT_OFFER.test(text));
  const isAnswer = ({ paragraph }: Line): boolean =>
    !!offer && offer.paragraph > 2 && paragraph > 0 && paragraph <= offer.paragraph;
  const typed = lines.filter((line, at) => !pasted[at] && !isAnswer(line));
  if (isOpening || typed.reduce((sum, { text }) => sum + text.length, 0) < DOCUMENT_LENGTH) return typed;
  return typed.filter(({ text }, at) => (at === 0 || at === typed.length - 1) && text.length < 1000);
}

/** Blanked and not cut out, so that offsets hold. */
function withoutMarkedPastes(prompt: string, isOpening: boolean): string {
  const blank = (part: string): string => '\n'.repeat(part.length);
  if (!prompt.includes('<')) return withoutFences(prompt, blank);
  const text = withoutFences(prompt, blank).replace(OWN_TAGS, blank);
  const outside = text.replace(CLIPBOARD, blank);
  // A prompt that is all from the clipboard was dictated, or written elsewhere.
  return isOpening || outside.trim() === '' ? text.replace(CLIPBOARD_TAGS, blank) : outside;
}

function linesOf(text: string): Line[] {
  const lines: Line[] = [];
  let [paragraph, end] = [0, 0];
  for (const { 0: line, index: start } of text.matchAll(/[^\n]+/g)) {
    if (line.trim() === '') continue;
    if (lines.length > 0 && start > end + 1) paragraph++;
    lines.push({ text: line, start, paragraph });
    end = start + line.length;
  }
  return lines;
}

function pastedAmong(lines: readonly Line[]): boolean[] {
  const shapes = lines.map(({ text }) =>
    LIST_ITEM.test(text) ? '' : text.slice(0, 60).replace(/\d+/g, '0').slice(0, 14),
  );
  const isOwnWarning = (text: string): boolean => lines.length <= 2 && OWN_WARNING.test(text);
  const pasted = lines.map(({ text }) => isMachineLine(text.slice(0, 1000)) && !isOwnWarning(text));
  let [alike, lastPasted, introduced] = [0, -1, -1];
  lines.forEach(({ text, paragraph }, at) => {
    const above = lines[at - 1];
    alike = shapes[at]?.includes('0') && shapes[at] === shapes[at - 1] ? alike + 1 : 1;
    if (alike >= ALIKE_LINES) pasted.fill(true, at + 1 - ALIKE_LINES, at + 1);
    if (above && PLACE_IN_FILE.test(text) && PLACE_IN_FILE.test(above.text)) pasted.fill(true, at - 1, at + 1);
    if (above?.text.includes(':') && !pasted[at - 1] && INTRODUCTION.test(above.text) && !LIST_ITEM.test(text))
      introduced = paragraph;
    // People go on typing right below a paste, and seldom with a capital.
    if (at === lines.length - 1 && pasted[at - 1] && /^[a-z가-힣]/.test(text)) introduced = -1;
    // What is indented under a pasted line belongs to it.
    if (paragraph === introduced || (pasted[at - 1] && /^(?:\t| {2})/.test(text) && !LIST_ITEM.test(text)))
      pasted[at] = true;
    if (!pasted[at] || text.startsWith('>')) return;
    // So does what stands between two pasted lines. People answer between quotations, though.
    if (lines[lastPasted]?.paragraph === paragraph) pasted.fill(true, lastPasted, at);
    lastPasted = at;
  });
  return pasted;
}

/** The most that is kept of one prompt. */
export const PROMPT_BYTES = 32_000;

/** A prompt within `PROMPT_BYTES`. What the person typed around a long paste stands at the ends of its paragraphs. */
export function withoutLongPastes(prompt: string): string {
  const fits = (text: string): boolean => text.length <= PROMPT_BYTES && byteLength(text) <= PROMPT_BYTES;
  if (fits(prompt)) return prompt;
  const paragraphs = withoutFences(prompt, () => CUT)
    .replace(CLIPBOARD, (paste) => (paste.length < prompt.length ? CUT : paste))
    .split('\n\n');
  const shorten = (paragraph: string): string =>
    paragraph.length <= 1700 ? paragraph : endLinesOf(paragraph).map(endsOfLine).join('\n');
  const text = endsOf(paragraphs, 100).map(shorten).join('\n\n');
  return fits(text) && paragraphs.length <= 200 ? text : endsOf(paragraphs, 2).map(shorten).join('\n\n');
}

const endsOf = (parts: readonly string[], kept: number): readonly string[] =>
  parts.length <= kept * 2 ? parts : [...parts.slice(0, kept), CUT, ...parts.slice(-kept)];

/** The first two and the last two, without splitting the thousands between them. */
function endLinesOf(paragraph: string): string[] {
  const first = paragraph.split('\n', 5);
  if (first.length <= 4) return first;
  const last = paragraph.slice(paragraph.lastIndexOf('\n', paragraph.lastIndexOf('\n') - 1) + 1);
  return [...first.slice(0, 2), CUT, ...last.split('\n')];
}

/** Cut between words, since half of a secret could not be masked. */
const endsOfLine = (line: string): string =>
  line.length <= 600
    ? line
    : `${line.slice(0, 300).replace(/\S+$/, '')}\n${CUT}\n${line.slice(-300).replace(/^\S+/, '')}`;
