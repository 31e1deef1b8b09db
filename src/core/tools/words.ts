/** A vocabulary, written as one text with spaces. */
export const wordSet = (text: string): ReadonlySet<string> => new Set(text.split(' '));

export const isFlag = (word: string): boolean => word.startsWith('-');

export const operandsOf = (words: readonly string[]): string[] => words.filter((word) => word && !isFlag(word));
