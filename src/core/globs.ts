import picomatch from 'picomatch/posix';

/** Few paths need it, and a hook tries every record's globs. */
const clean = (path: string): string =>
  /^\.?\/|\/$|[^ -~]/.test(path) ? path.normalize('NFC').replace(/^\.?\/|\/$/g, '') : path;

/**
 * Whether a record's glob covers a path, both relative to the project. A plain folder covers all that is below it.
 * A backslash separates folders, as people on Windows write it.
 */
export function covers(glob: string, path: string): boolean {
  const [pattern, target] = [clean(glob.replaceAll('\\', '/')), clean(path)];
  // Brackets and parentheses are ordinary in route folders, such as `app/[id]` and `app/(shop)`.
  if (target === pattern || target.startsWith(`${pattern}/`)) return true;
  const fixed = pattern.search(/[*?{]/);
  // Most globs are ruled out by their fixed start, which spares compiling them.
  if (fixed < 0 || !`${target}/`.startsWith(pattern.slice(0, fixed))) return false;
  if (pattern.slice(fixed) === '**' && /(?:^|\/)\*\*$/.test(pattern)) return true;
  const literal = pattern.replace(/[[\]()]/g, '\\$&');
  return picomatch([literal, `${literal}/**`], { dot: true, nonegate: true })(target);
}

/** Whether two lists of globs or paths can mean the same file. */
export function overlap(a: readonly string[], b: readonly string[]): boolean {
  return a.some((one) => b.some((other) => covers(one, other) || covers(other, one)));
}
