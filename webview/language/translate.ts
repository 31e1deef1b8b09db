export type Translation = readonly [english: string, korean: string];

export interface Translate<Key extends string> {
  (key: Key, ...values: readonly (string | number)[]): string;
  readonly table: Readonly<Record<Key, Translation>>;
}

/** The host sets the page's language to the one that `vscode.l10n` uses. */
export const language = (): 'en' | 'ko' => (document.documentElement.lang === 'ko' ? 'ko' : 'en');

/** `{0}` stands for the first value. `one|many` chooses by whether that value is 1. */
export function defineStrings<Key extends string>(table: Readonly<Record<Key, Translation>>): Translate<Key> {
  function translate(key: Key, ...values: readonly (string | number)[]): string {
    const [one = '', many = one] = table[key][language() === 'ko' ? 1 : 0].split('|');
    return (values[0] === 1 ? one : many).replace(/\{(\d)\}/g, (_, index: string) => {
      const value = values[Number(index)] ?? '';
      return typeof value === 'number' ? formatNumber(value) : value;
    });
  }
  return Object.assign(translate, { table });
}

const NUMBERS = { en: new Intl.NumberFormat('en'), ko: new Intl.NumberFormat('ko') };

export const formatNumber = (value: number): string => NUMBERS[language()].format(value);
