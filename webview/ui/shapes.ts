/** How a field is typed and shown. `lines`, `code` and `ids` are lists. */
export type Shape = 'line' | 'text' | 'markdown' | 'lines' | 'code' | 'ids';

export type FieldValue = string | readonly string[];

export const isMultiline = (shape: Shape): boolean => shape !== 'line' && shape !== 'ids';

export const isLineList = (shape: Shape): boolean => shape === 'lines' || shape === 'code';

export function toText(shape: Shape, value: FieldValue | undefined = ''): string {
  return typeof value === 'string' ? value : value.join(shape === 'ids' ? ', ' : '\n');
}

/** A value as an edit's `was` takes it. */
export const asSeen = (value: FieldValue): string => [value].flat().join('\n');

export function fromText(shape: Shape, text: string): string | string[] {
  if (shape === 'line' || shape === 'text') return text.trim();
  if (shape === 'markdown') return text.replace(/^\s*\n/, '').trimEnd();
  return text
    .split(shape === 'ids' ? /[\s,]+/ : '\n')
    .map((item) => item.trim())
    .filter(Boolean);
}
