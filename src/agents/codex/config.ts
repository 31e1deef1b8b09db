const WORD = String.raw`"(?:[^"\\]|\\.)*"|'[^']*'|[\w-]+`;
const KEY = String.raw`(?:${WORD})(?:\s*\.\s*(?:${WORD}))*`;
const TABLE = new RegExp(String.raw`^\s*\[\[?\s*(${KEY})\s*\]`);
const PAIR = new RegExp(String.raw`^\s*(${KEY})\s*=\s*(${WORD})`);

const unquoted = (word: string): string =>
  word.startsWith('"') ? word.slice(1, -1).replace(/\\(["\\])/g, '$1') : word.replace(/^'|'$/g, '');

const wordsOf = (key: string): string[] => key.match(new RegExp(WORD, 'g'))?.map(unquoted) ?? [];

/** Looks up strings and booleans in a config.toml, as text. It reads tables and dotted keys, which is what Codex writes. */
export function readConfig(text: string): (...keys: string[]) => string | undefined {
  const values = new Map<string, string>();
  let table: string[] = [];
  for (const line of text.split('\n')) {
    const heading = TABLE.exec(line)?.[1];
    const [, key, value] = PAIR.exec(line) ?? [];
    if (heading) table = wordsOf(heading);
    else if (key && value) values.set(JSON.stringify([...table, ...wordsOf(key)]), unquoted(value));
  }
  return (...keys) => values.get(JSON.stringify(keys));
}
