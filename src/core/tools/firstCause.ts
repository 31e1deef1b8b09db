const CAUSE =
  /\b(?:\w*error|err!|fail(?:ed|ure|ing|s)?|fatal|panic(?:ked)?|\w*exception|denied|refused|not found|not ok|cannot|can't|no such|unable|invalid|timed out)\b|오류|실패|[✗✘✖]/i;
const NO_CAUSE = /\b0 (?:errors?|fail\w*)\b|\b(?:fail\w*|errors?):? 0\b|^warn\w*\b|^raise |^throw /i;
/** A test runner's line that names a test which has passed or not ended. The name may hold any word. */
const NAMES_A_TEST =
  /^[✓✔√▶○↓﹣]|^(?:ok|PASS|SKIP|RUNS?)\b|^(?:# Subtest:|=== \w+|--- (?:PASS|SKIP):|\[ +(?:RUN|OK) +\]|\(pass\)|(?:stdout|stderr) \|)|\b(?:PASSED|SKIPPED|XFAIL)\b|\.\.\. (?:ok|ignored|skipped.*)$/;
/** A test runner's line that names a test which has failed. */
const FAILED_TEST =
  /^not ok\b(?!.*# (?:TODO|SKIP))|^[✗✘✖×✕●] (?!failing tests|Console|\d+ problems?)|^(?:FAIL(?:ED)?\b|--- FAIL:|\[ +FAILED +\]|\(fail\))|(?:::\S+|\.\.\.) (?:FAILED|FAIL|ERROR)\b/;
/** A count of failures, or what a compiler or a package manager says of one. */
const FAILED_RUN =
  /\b[1-9]\d* (?:failed|failing|failures?|errors?)\b|^[#ℹ] fail [1-9]|\bFailures: [1-9]|\berror(?: TS\d+|\[E\d+\]):|^npm (?:ERR!|error) (?:code|Lifecycle)|\bBUILD FAIL|^(?:E +)?AssertionError\b|'ERR_ASSERTION'|^✖ failing tests|^make(?:\[\d+\])?: \*\*\*/;
const SCANNED = 200_000;

/** Without colours. */
export const outputLines = (output: string): string[] =>
  output
    .slice(0, SCANNED)
    .replace(/\p{Cc}\[[\d;]*[A-Za-z]/gu, '')
    .split(/\r\n?|\n/);

const telling = (output: string): string[] =>
  outputLines(output)
    .map((line) => line.trim().slice(0, 2000))
    .filter((line) => line !== '' && !NAMES_A_TEST.test(line));

const namesFault = (line: string): boolean => CAUSE.test(line) && !NO_CAUSE.test(line);

/** The first test that failed, else the first line of a failed command's output that names a fault, else its last. */
export function firstCause(output: string): string {
  const lines = telling(output);
  const tests = lines.filter((line) => FAILED_TEST.test(line));
  // Jest names the file first, and Mocha numbers its failures.
  const numbered = lines.some((line) => /^\d+ failing/.test(line))
    ? lines.find((line) => /^1\) /.test(line))
    : undefined;
  const test = tests.find((line) => !/^FAIL\s+\S+(?: \([\d.]+ ?m?s\))?$/.test(line)) ?? numbered;
  return test ?? lines.find(namesFault) ?? lines.at(-1) ?? '';
}

/** Whether the output of a test, build or linter says that it failed. For a run whose exit code a pipe has hidden. */
export const showsFailedCheck = (output: string): boolean =>
  telling(output).some((line) => FAILED_TEST.test(line) || FAILED_RUN.test(line));

export const showsFault = (output: string): boolean => telling(output).some(namesFault);
