/** A question mark, or a Korean ending that can only ask; then any emphasis, bracket or emoji. */
const ASKS = /(?:[?？]|(?:까요|습니까|[는인한은]가요|시겠어요)\.?)[\s*_)\p{Extended_Pictographic}\uFE0F]*$/u;
const OPTION = /^(?:\s+|[-*•] |\(?(?:\d{1,2}|[a-z])[.)] )/i;

/** The paragraph with which a message asks something at its end, with any options below it, word for word. */
export function closingQuestion(message: string): string | undefined {
  const lines = message.trimEnd().split(/\r?\n/);
  const asks = (line = ''): boolean => ASKS.test(line.slice(-40));
  const last = asks(lines.at(-1)) ? lines.length - 1 : lines.findLastIndex((line) => line !== '' && !OPTION.test(line));
  if (!asks(lines[last])) return undefined;
  const start =
    lines.findLastIndex((line, index) => index < last && (line.trim() === '' || line.startsWith('```'))) + 1;
  return lines.slice(start).join('\n').trim();
}
