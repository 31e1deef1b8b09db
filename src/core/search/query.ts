/** One word or quoted phrase of a query. A record must hold every one. */
export interface Term {
  readonly exact: RegExp;
  /** Also matches the word without its Korean particle. */
  readonly loose: RegExp;
}

/** Longest first, so that `에서는` is not taken for `는`. */
const PARTICLES = [
  ...['에서부터', '으로부터', '에서는', '에서도', '에서의', '으로는', '으로도', '으로서', '으로써', '에게는', '이라는'],
  ...['에서', '에게', '에는', '에도', '으로', '로는', '부터', '까지', '처럼', '보다', '마다', '이나', '이랑', '라는'],
  ...['은', '는', '이', '가', '을', '를', '의', '에', '로', '와', '과', '도', '만', '랑'],
];
/** Few nouns end in these, whereas `경로` and `결과` only look as if they had a particle. */
const AFTER_ONE_SYLLABLE = new Set(['을', '를', '은', '는', '에서', '으로']);

/** Compounds are written with and without spaces. In a shorter word, a space would join strangers. */
const COMPOUND = /[가-힣]{4,}/g;
/** What an input method shows before the syllable is complete. */
const UNFINISHED_SYLLABLE = /(?<=[가-힣])[ㄱ-ㅎ]$/;

export function readQuery(query: string): Term[] {
  const text = query.normalize('NFC').trim().replace(UNFINISHED_SYLLABLE, '');
  return [...text.matchAll(/"([^"]*[^"\s][^"]*)"|\S+/g)].map(([word, phrase]) => {
    const exact = patternOf(phrase?.trim() ?? word);
    const stem = phrase === undefined ? stemOf(word) : undefined;
    return { exact, loose: stem === undefined ? exact : patternOf(stem) };
  });
}

function stemOf(word: string): string | undefined {
  const particle = PARTICLES.find(
    (ending) => word.endsWith(ending) && word.length - ending.length >= (AFTER_ONE_SYLLABLE.has(ending) ? 1 : 2),
  );
  return particle && word.slice(0, -particle.length);
}

function patternOf(text: string): RegExp {
  const source = text
    .replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')
    .replace(/\s+/g, '\\s+')
    .replace(COMPOUND, (compound) => compound.split('').join(' ?'));
  return new RegExp(source, 'i');
}
