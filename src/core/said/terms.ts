const COMMON = new Set(
  (
    'the and for are but not you your all any can had has have was were our out its this that these those with from ' +
    'they them then than there their what when where which while who why how will would could should must into ' +
    'also just only very more most some such each every other about after before again still here now please let ' +
    'lets don dont does doesn did didn isn never always ever use using used make made get got add new need want like ' +
    'keep see look one two way thing sure okay yes too off because been being file code work fix change update src ' +
    '그리 그럼 그래 그거 그건 그냥 이거 이건 이제 지금 일단 다시 계속 전부 모든 항상 절대 앞으 하지 하고 하는 하면 해줘 해주 해서 해야 ' +
    '있어 있는 있으 없어 없는 없이 같은 같아 말고 아니 우리 내가 제가 여기 근데 만들 추가 수정 사용 확인 파일 코드 작업 부분'
  ).split(' '),
);

/** Letters of the alphabets, kana, ideographs and Hangul. Unicode's own classes are slow to compile. */
const WORD = /[A-Z]?[a-z\d\u00c0-\u052f]+|[A-Z][A-Z\d]*(?![a-z])|[\u3040-\u9fff]+|[가-힣]+/g;

/** The start of a word that its other forms share. Most Korean nouns and stems show in two syllables. */
export function stemOf(word: string): string {
  if (word >= '\u3040') return word.slice(0, 2);
  const lower = word.toLowerCase();
  if (COMMON.has(lower)) return lower;
  return lower.replace(/(?<=.{3})(?:ies|ing|ed|es|(?<!s)s|[ey])$/, '').replace(/(?<=.{5})er$/, '');
}

/** What a text is about: the stems of its words, less the common ones. `invoiceExport` is two words. */
export function termsOf(text: string): Set<string> {
  const stems = (text.match(WORD) ?? []).map(stemOf);
  return new Set(stems.filter((stem) => stem.length >= (stem >= '\u3040' ? 2 : 3) && !COMMON.has(stem)));
}

export const sharedTerms = (a: ReadonlySet<string>, b: ReadonlySet<string>): string[] =>
  [...a].filter((term) => b.has(term));
