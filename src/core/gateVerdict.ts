import { quote } from './briefing/quote';
import { maskSecrets } from './secrets';
import { firstCause, outputLines } from './tools/firstCause';

export const FAILURE_CLASSES = ['timeout', 'crash', 'environment', 'syntax', 'type', 'lint', 'test', 'other'] as const;
export type FailureClass = (typeof FAILURE_CLASSES)[number];

/** What stands for a failed run's log. All of it is masked. */
export interface GateFailure {
  readonly cause: string;
  readonly class: FailureClass;
  readonly lines: readonly string[];
  readonly reproduce: string;
}

export interface Verdict {
  readonly gate: string;
  readonly command: string;
  readonly passed: boolean;
  /** The digest of the files that it ran on, and the checkout that held them. */
  readonly content: string;
  readonly tree: string;
  readonly at: string;
  /** `gate run`, or the agent's own run of the same command. */
  readonly via: 'gate run' | 'agent';
  readonly seconds?: number | undefined;
  readonly failure?: GateFailure | undefined;
  /** The raw output, relative to the project. */
  readonly log?: string | undefined;
}

export interface GateStatus {
  readonly name: string;
  readonly command: string;
  readonly paths?: readonly string[] | undefined;
  /** `stale`: it has run, but not this command on this content. */
  readonly status: 'passed' | 'failed' | 'stale' | 'not run';
  /** That on the present content, else the latest. */
  readonly verdict?: Verdict | undefined;
  /** Of a stale gate: the first few files that differ from its last run. */
  readonly changed: readonly string[];
}

export interface RunEnd {
  readonly exitCode: number | undefined;
  readonly output: string;
  /** The limit in seconds, if it was hit. */
  readonly timedOut?: number | undefined;
}

/** The first that matches. */
const CLASSES: readonly (readonly [FailureClass, RegExp])[] = [
  ['environment', /command not found|: not found$|Missing script|Cannot find (?:module|package)|ModuleNotFoundError/m],
  ['syntax', /SyntaxError|IndentationError|syntax error|Parsing error/],
  ['type', /error TS\d+|mismatched types|error: Incompatible/],
  ['lint', /\d+ problems? \(\d+ errors?|Code style issues|would reformat/],
  ['test', /AssertionError|ERR_ASSERTION|^\s*not ok |\bFAIL(?:ED)?\b|\d+ (?:failed|failing)|[✗✘✖]|expected/im],
];
const DETAIL = /\b(?:expected|actual|received|assert\w*|\w*error)\b|[!=]==|[\w-]\.\w{1,5}[:(]\d+|", line \d+/i;
const NOISE = /node:internal|node:async_hooks|node_modules\//;
const KEPT_LINES = 12;

export function describeFailure(command: string, { exitCode, output, timedOut }: RunEnd): GateFailure {
  // Masked as a whole, since a key may span lines.
  const lines = outputLines(maskSecrets(outputLines(output).join('\n')))
    .map((line) => line.trim().slice(0, 2000))
    .filter((line) => line && !NOISE.test(line));
  const text = lines.join('\n');
  const found = firstCause(text);
  const at = Math.max(0, lines.indexOf(found));
  const relevant = timedOut
    ? lines.slice(-KEPT_LINES)
    : lines.slice(at, at + 200).filter((line, index) => index < 3 || DETAIL.test(line));
  const byEnd = timedOut
    ? 'timeout'
    : exitCode === undefined
      ? 'crash'
      : [126, 127].includes(exitCode) && 'environment';
  const silent = exitCode === undefined ? 'It was killed.' : `It printed nothing, and exited with ${exitCode}.`;
  return {
    cause: timedOut ? `It did not end within ${timedOut} s.` : quote(found, 300) || silent,
    class: byEnd || (CLASSES.find(([, pattern]) => pattern.test(text))?.[0] ?? 'other'),
    lines: [...new Set(relevant)].slice(0, KEPT_LINES).map((line) => quote(line, 240)),
    reproduce: quote(command, 1000),
  };
}

export function statusLine({ name, status, verdict, changed }: GateStatus): string {
  if (status === 'failed')
    return `${name}: failed (${verdict?.failure?.class ?? 'other'}): ${verdict?.failure?.cause ?? ''}`;
  if (status !== 'stale') return `${name}: ${status}`;
  const since = changed.length > 0 ? `${changed.join(', ')} changed` : 'the gate changed';
  return `${name}: stale (it ${verdict?.passed ? 'passed' : 'failed'}, then ${since})`;
}

/** One more than the contents on which a gate has failed since it last passed. */
export function attemptNumber(verdicts: readonly Verdict[]): number {
  const failed = new Map<string, Set<string>>();
  for (const { gate, passed, content } of verdicts)
    failed.set(gate, passed ? new Set() : (failed.get(gate) ?? new Set<string>()).add(content));
  return 1 + Math.max(0, ...[...failed.values()].map(({ size }) => size));
}
