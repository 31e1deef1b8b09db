const LETTER = 'A-Za-z0-9가-힣';
const BARE = String.raw`[${LETTER}](?:[${LETTER}_./*-]|[ :](?=[${LETTER}]))*`;
const SCALAR = String.raw`${BARE}|"[ !#-[\]-~가-힣]*"`;
const PAIR = new RegExp(String.raw`^([a-z][a-z_-]{0,40}): (?:(${SCALAR})|\[((?:${SCALAR})(?:, (?:${SCALAR}))*)\])$`);
const SCALARS = new RegExp(SCALAR, 'g');

const unquote = (scalar: string): string => (scalar.startsWith('"') ? scalar.slice(1, -1) : scalar);

/**
 * Reads `key: text` and `key: [text, "text"]`, which is most front matter, with no library.
 * Anything more gives `undefined`.
 */
export function readPlainYaml(lines: readonly string[]): Record<string, string | string[]> | undefined {
  const data: Record<string, string | string[]> = {};
  for (const line of lines) {
    const [, key, scalar, list] = PAIR.exec(line) ?? [];
    if (key === undefined || key in data) return undefined;
    data[key] = scalar === undefined ? (list?.match(SCALARS) ?? []).map(unquote) : unquote(scalar);
  }
  return data;
}

/** An id of ours, or a time to the minute: all that most new files have, and no YAML reads either as anything but text. */
export const needsNoQuotes = (value: string): boolean => /^(?:[DT]-\d+|\d{4}-\d\d-\d\d \d\d:\d\d)$/.test(value);
