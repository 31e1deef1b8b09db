export type Language = 'en' | 'ko';

/** What one thing is called: the word written in each language, and others that are read as the same. */
export interface Term {
  readonly en: string;
  readonly ko: string;
  readonly also?: readonly string[];
}

const PLAIN = /^[\n -~가-힣–—·…’⛔✅✓]*$/;

/** Letters and digits only, so that case, spacing, emphasis, icons and decomposed Hangul make no difference. */
export const wordKey = (text: string): string =>
  // Unicode's classes are slow both to compile and to match.
  PLAIN.test(text)
    ? text.toLowerCase().replace(/[^a-z\d가-힣]+/g, '')
    : text
        .normalize('NFC')
        .toLowerCase()
        .replace(/[^\p{L}\p{N}]+/gu, '');

/** The same for many words at once, which is quicker. */
function wordKeys(words: readonly string[]): string[] {
  const lines = words.join('\n').toLowerCase();
  return PLAIN.test(lines) ? lines.replace(/[^\na-z\d가-힣]+/g, '').split('\n') : words.map(wordKey);
}

/** Looks up whole values, never parts: `미완료` and `완료 기준` are not `완료`. */
export function vocabulary<Key extends string>(
  terms: Readonly<Partial<Record<Key, Term>>>,
): (text: string) => Key | undefined {
  // Filled at first use: there are thousands of words, and one command needs few of the tables.
  const keys = new Map<string, Key>();
  return (text) => {
    if (keys.size === 0)
      for (const [key, term] of Object.entries(terms) as [Key, Term][])
        for (const word of wordKeys([term.en, term.ko].concat(term.also ?? []))) keys.set(word, key);
    return text.length > 80 ? undefined : (keys.get(wordKey(text)) ?? keys.get(wordKey(withoutAsides(text))));
  };
}

/** `2. Done (12)` and `문제 (Problem)` carry a number and a gloss beside the word. */
const withoutAsides = (text: string): string =>
  text.replace(/^\W*\d+(?:\.\d+)*[.)]?\s/, '').replace(/\([^()]*\)\W*$/, '');

/** A file's language is that of its headings and labels, whatever its titles are written in. */
export function languageOf(words: readonly string[], fallback: Language): Language {
  if (words.length === 0) return fallback;
  const korean = words.filter((word) => /\p{Script=Hangul}/u.test(word)).length;
  return korean * 2 >= words.length ? 'ko' : 'en';
}

const NOTHING = new Set([
  'none',
  'noneyet',
  'na',
  'nothing',
  'nothingyet',
  'empty',
  'nonecurrently',
  'nonesofar',
  'tbd',
  '없음',
  '아직없음',
  '해당없음',
  '없습니다',
]);
const OPENS_WITH_ID = /^[A-Z]-\d/;
const ASIDE = /^(?:\([^()]*\)|_[^_]*_|\*[^*]*\*)$/;
const SAYS_EMPTY = /여기에|없음|없습니다|비어|\b(?:here|none|nothing|empty|yet|placeholder|currently)\b/i;

/** `없음`, `None`, a bare dash, or a template's `(write … here)`. */
export function isPlaceholder(source: string): boolean {
  if (source.length > 120 || source.startsWith('\\') || OPENS_WITH_ID.test(source)) return false;
  const text = source.trim().normalize('NFC');
  return (
    /^(?:[-–—]|\.\.\.|…)?$/.test(text) || NOTHING.has(wordKey(text)) || (ASIDE.test(text) && SAYS_EMPTY.test(text))
  );
}

/** Sections about the file or around its records, in any kind of document. What they list is no record. */
const ABOUT_THE_FILE: Term = {
  en: 'Legend',
  ko: '범례',
  also: [
    ...[
      'Status legend',
      'Status key',
      'Status vocabulary',
      'Status definitions',
      'Status values',
      'Key',
      'Conventions',
      'Format',
      'Entry format',
      'Rules',
      'Usage',
    ],
    ...['Template', 'Entry template', 'Ticket template', 'Task template', 'Decision template', 'ADR template'],
    ...['How to use', 'How to use this file', 'Contents', 'Table of contents'],
    ...[
      '상태 표기',
      '상태 정의',
      '상태 범례',
      '템플릿',
      '양식',
      '형식',
      '기록 방식',
      '작성 규칙',
      '규칙',
      '사용법',
      '목차',
      '문서 목차',
    ],
  ],
};

/** `Ticket conventions` and `Task status legend` are about the file. `Naming conventions` may be a record. */
const withoutSubject = (heading: string): string =>
  heading.replace(/^(\W*)(?:ticket|task|issue|decision|backlog|티켓|작업)s? /i, '$1');
const aboutTheFile = vocabulary({ about: ABOUT_THE_FILE });
export const isAboutTheFile = (heading: string): 'about' | undefined =>
  aboutTheFile(heading) ?? aboutTheFile(withoutSubject(heading.normalize('NFC')));

/** Headings that frame records. One of these is no record itself, though records may stand below it. */
export const isFrame = vocabulary({
  frame: {
    en: 'Summary',
    ko: '요약',
    also: [
      ...[
        'Summary table',
        'Overview',
        'Introduction',
        'Purpose',
        'Notes',
        'References',
        'Index',
        'Conclusion',
        'Metadata',
      ],
      ...['Open questions', 'Next steps', 'Lessons', 'Lessons learned', 'Changelog', 'Change log', 'Revision history'],
      ...['개요', '목적', '참고', '참고 자료', '메모', '결론', '교훈', '변경 이력'],
      ...(ABOUT_THE_FILE.also ?? []),
      ABOUT_THE_FILE.en,
    ],
  },
});

/** `T-XXX`, `YYYY-MM-DD`, `[Title]` or `<title>`: a first line that is left to be filled in. */
export const isTemplateLine = (source: string): boolean =>
  /^\W{0,4}(?:[A-Z]+-(?:X{2,}|N{3,}|#{2,})(?![A-Za-z])|YYYY-MM)|(?:^|[:—–] )[[<{][^\]>}]{0,24}(?:title|제목)[^\]>}]{0,12}[\]>}]$/i.test(
    source,
  );
