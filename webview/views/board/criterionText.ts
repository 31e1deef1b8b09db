const CHECKBOX = /^(\s*[-*+] )\[.\] /;

/** The body with one more criterion: after the last one and in its style, or else at the end. */
export function withCriterion(body: string, text: string): string {
  const lines = body ? body.split('\n') : [];
  let [fenced, last, bullet] = [false, -1, '- '];
  for (const [index, line] of lines.entries()) {
    if (/^\s*(?:```|~~~)/.test(line)) fenced = !fenced;
    const match = fenced ? null : CHECKBOX.exec(line);
    if (match?.[1]) [last, bullet] = [index, match[1]];
    // A criterion may run on over indented lines.
    else if (last >= 0 && last === index - 1 && line.search(/\S/) >= bullet.length) last = index;
  }
  if (last < 0) return [...(body ? [body, ''] : []), `- [ ] ${text}`].join('\n');
  return lines.toSpliced(last + 1, 0, `${bullet}[ ] ${text}`).join('\n');
}
