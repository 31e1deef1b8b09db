const CAUSE =
  /\b(?:\w*error|err!|fail(?:ed|ure|ing|s)?|fatal|panic(?:ked)?|\w*exception|denied|refused|not found|not ok|cannot|can't|no such|unable|invalid|timed out)\b|오류|실패|[✗✘✖]/i;
const NO_CAUSE = /\b0 (?:errors?|fail\w*)\b|\b(?:fail\w*|errors?):? 0\b|^[✓✔]|^(?:ok|PASS|warn\w*)\b|^raise |^throw /i;
const SCANNED = 200_000;

/** Without colours. */
export const outputLines = (output: string): string[] =>
  output
    .slice(0, SCANNED)
    .replace(/\p{Cc}\[[\d;]*[A-Za-z]/gu, '')
    .split(/\r\n?|\n/);

/** The first line of a failed command's output that names a fault, else its last. */
export function firstCause(output: string): string {
  const lines = outputLines(output)
    .map((line) => line.trim().slice(0, 2000))
    .filter(Boolean);
  return lines.find((line) => CAUSE.test(line) && !NO_CAUSE.test(line)) ?? lines.at(-1) ?? '';
}
