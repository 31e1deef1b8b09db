import { once } from '../once';

/** A sign of whether a sentence still holds once its turn is over. */
interface Cue {
  readonly weight: number;
  /** Whole words, in lower case and with no apostrophes. `^` is the start of the sentence. */
  readonly en: string;
  /** Parts of words, since Korean joins its endings on. `_` is a space or an end of the sentence, and `$` its end. */
  readonly ko: string;
}

/** The phrases are of grammar and of the trade, and name no subject. */
const CUES = {
  /** It says for how long. */
  lasting: {
    weight: 2,
    en:
      'never|always|ever|going forward|in future|in the future|every time|each time|next time|whenever|unless|anymore|' +
      'remember|in mind|rule',
    ko: '항상|절대|앞으로|이제부터|다음부터|무조건|반드시|매번|언제나|금지|기억해|명심|규칙|원칙',
  },
  forbids: {
    weight: 1.5,
    en:
      'dont|do not|^ no|, no|no new|no more|no need|mustnt|shouldnt|must not|should not|lets not|you not|not allowed|' +
      'not acceptable|not ok|isnt ok|avoid|stop|quit|without|off limits|hands off',
    ko:
      '지마_|지_마_|지마[세라요]|지_마[세라요]|지말|지_말[고아라자것_]|[면건는은]_안[돼되됨된]|[면건는은]_안_[돼되됨된]|면안[돼되됨된]|' +
      '지마[셈삼]|지_마[셈삼]|큰일|필요없|필요_없|없이|그만|빼고|싫|ㄴㄴ',
  },
  obliges: {
    weight: 1,
    en: 'must|should|has to|have to|need to|needs to|only|important|prefer|rather',
    ko: '야[해돼되됨된한함합하]|야_[해돼되됨된한함합하]|만_|꼭_|중요|도록',
  },
  chooses: {
    weight: 1,
    en: 'use|using|stick|keep|stay|stays|leave|go with|switch|follow|call it|is called|its called',
    ko: '사용|[써쓰쓸씀][_고는자지줘거]|기로_[했함하]|유지|그대로|통일|기준|로_가[자고_]|로_하자|로_할|로$',
  },
  /** It corrects the agent, or takes back something said before. */
  corrects: {
    weight: 1.5,
    en:
      '^ nope|^ wrong|^ wait|actually|instead|no longer|forget|scrap|cancel|cancelled|canceled|drop|skip|' +
      'not doing|wont do|wont need|changed my mind|after all|you can|you may|, not',
    ko: '_아[니냐]_|아니[라고야다]|말고|대신|취소|안_할|안할|안_하기로|안하기로|말자|빼자|[어아해]도_[돼되됨된]|[어아해]도[돼되됨된]',
  },
  repeats: {
    weight: 2,
    en:
      'i told you|ive told you|already told you|just told you|i said|i already said|i just said|i asked you|' +
      'i mentioned|how many times|keep telling you|you keep|did it again|^ again ,|^ once again',
    ko: '[했랬]잖|[라다]니[까깐]$|[라다]니까요|[라다]고_했|[라다]고_말했|말랬|번을_말|몇_번_말|몇번_말|다시_말하|왜_자꾸|왜_또|아까_말[한했]|말했듯',
  },
  /** It is about all cases. */
  general: {
    weight: 0.7,
    en: 'all|every|everything|everywhere|each|anything|anywhere|nothing|whole|project|repo|codebase',
    ko: '전부|모든|모두|전체|어디서[나든]|프로젝트',
  },
  /** It says who the people are, or what is theirs to do. */
  personal: {
    weight: 1,
    en: 'we|our|my|ill|i will|i want|i like|id like|i would like|i hate|myself|to me|ask me|by hand',
    ko: '우리|저희|_[내제]가_|_[나저]는_|직접|나한테|물어',
  },
  /** It is about how to work, and not about the thing being built. */
  manner: {
    weight: 1,
    en:
      'commit|commits|committing|push|branch|test|tests|testing|comment|comments|dependency|dependencies|library|' +
      'libraries|version|style|naming|answer|answers|reply|replies|concise|brief|verbose',
    ko: '커밋|푸시|브랜치|테스트|주석|의존성|라이브러리|버전|스타일|답변|대답|간결|짧게',
  },
  /** It says which language to speak or write. */
  language: {
    weight: 2,
    en: 'in english|in korean|english only|korean only',
    ko: '한국어로|한국말로|우리말로|한글로|영어로|존댓말|반말',
  },
  /** It states how things are. */
  states: {
    weight: 0.7,
    en: 'is|are|isnt|arent|live|lives|runs|belong|belongs|go in|goes in|has|exists|exist|theres|means|im on|im using|im not',
    ko: '[이거]야$|임$|[이있없]다$|입니다|[이예에]요$|[있없][어음]$|[있없]어요|거든_|거든요|[있없]는데|[있없]으니',
  },
  asks: {
    weight: -1.5,
    en: '?|^ why|^ what|^ how|^ where|^ which',
    ko: '_왜|_뭐|어떻게|[나까가]요$|냐$|[할될을일]까$',
  },
  /** It reports what went wrong just now. */
  reports: {
    weight: -1.2,
    en:
      'error|errors|fails|failed|failing|broke|broken|crash|crashes|bug|still|not working|doesnt work|didnt work|' +
      'shows|getting|seem|seems',
    ko: '오류|에러|실패|버그|안나[와오옴]|안_나[와오옴]|안보[여이임]|안_보[여이임]|안_[떠뜸]|깨[져지짐]|아직|여전히|[거것]같|[거것]_같|듯',
  },
  /** It orders one piece of work. */
  orders: {
    weight: -1,
    en:
      '^ add|^ fix|^ create|^ make|^ build|^ write|^ update|^ implement|^ run|^ check|^ look|^ read|^ show|^ try|' +
      '^ move|^ remove|^ change|^ open|^ start|^ continue|^ go|^ explain|^ give|^ find|^ commit|^ push',
    ko: '만들어|추가해|수정해|고쳐|넣어[줘주_]|확인해|보여[줘주]|알려|실행해|구현해|작성해|진행해|돌려[줘봐]|커밋해|푸시해',
  },
  /** It points at this moment, or at what is on the screen. */
  passing: {
    weight: -0.7,
    en: 'now|yet|this one|this time|here|these|just|^ this is|^ that is|^ thats|^ its|^ it is',
    ko: '일단|우선|지금|이번|방금|이거|여기',
  },
} as const satisfies Record<string, Cue>;

export type CueName = keyof typeof CUES;

/** Phrases that mean something other than their words, with what they are read as. */
const IDIOMS: readonly (readonly [phrases: string, readAs: string])[] = [
  ['from now on|from here on', 'always'],
  ['never mind|nevermind|nvm', 'forget'],
  ['^ no $|^ no ,|^ no that|^ no thats|^ no it|^ no its|^ no i|^ no you|^ no the|^ no this', '^ nope'],
  ['dont know|dont see|dont think|dont understand|dont get|dont worry|dont mind|dont remember|dont recall', 'wonder'],
  ['make sure', 'must'],
  [', ok ?|, okay ?|got it ?|ㅇㅋ ?|알겠지 ?|알았지 ?', 'ok'],
  ['^ what i want|^ what i need|^ what we need', 'i want'],
  ['걱정하지 마|걱정하지마|걱정 마', '괜찮아'],
];
/** What a sentence opens with before it says anything. */
const FILLER = /^(?:(?:ok|okay|oh|hm|nah|btw|now|then|and|also|please|pls|plz|can you|could you) (?:, )?)+/;
/** A request in the form of a question. */
const POLITE = /^(?:\w+ (?:, )?)?(?:can|could) (?:you|we) |(?:줄래|주실래|주겠니|주시겠어)요? \?$/;

/** `[ab]c` is `ac` and `bc`. */
function spelledOut(phrase: string): string[] {
  const [open, close] = [phrase.indexOf('['), phrase.indexOf(']')];
  if (open < 0) return [phrase];
  const spelled: string[] = [];
  for (let at = open + 1; at < close; at++)
    spelled.push(...spelledOut(phrase.slice(0, open) + phrase.charAt(at) + phrase.slice(close + 1)));
  return spelled;
}

const englishOf = (phrases: string): string[] => ` ${phrases.replaceAll('|', ' | ')} `.split('|');
const koreanOf = (phrases: string): string[] =>
  phrases.replaceAll('_', ' ').replaceAll('$', ' $').split('|').flatMap(spelledOut);

/** An English word, a mark, or a syllable of Hangul. */
const TOKEN = /\w+|[,?ㄱ-ㅎ가-힣]/g;

type Index = Map<string, { phrase: string; name: CueName }[]>;

/** Phrases by one of their tokens, so that a sentence is searched only for those that it may hold. */
function indexOf(phrasesOf: (cue: Cue) => string[], tokenOf: (phrase: string) => string): Index {
  const index: Index = new Map();
  for (const name of Object.keys(CUES) as CueName[])
    for (const phrase of phrasesOf(CUES[name])) {
      const token = tokenOf(phrase);
      if (!index.get(token)?.push({ phrase, name })) index.set(token, [{ phrase, name }]);
    }
  return index;
}

const lastWord = (phrase: string): string => phrase.slice(phrase.lastIndexOf(' ', phrase.length - 2) + 1, -1);
const firstSyllable = (phrase: string): string => phrase.trimStart().charAt(0);

// Plain phrases and no patterns: to compile thirty of those took a tenth of a whole hook.
const english = once(() => indexOf(({ en }) => englishOf(en), lastWord));
const korean = once(() => indexOf(({ ko }) => koreanOf(ko), firstSyllable));

const patternOf = (phrases: string): RegExp => new RegExp(englishOf(phrases).join('|').replace(/[$^?]/g, '\\$&'));
const anyIdiom = once(() => patternOf(IDIOMS.map(([phrases]) => phrases).join('|')));
const idioms = once(() => IDIOMS.map(([phrases, readAs]) => [patternOf(phrases), ` ${readAs} `] as const));

export function cuesOf(sentence: string): CueName[] {
  const words =
    sentence
      .normalize('NFC')
      .toLowerCase()
      .replace(/^\d+[.)] |['’]/g, '')
      .replace(/\bu\b/g, 'you')
      .match(/[\wㄱ-ㅎ가-힣]+|,|\?(?!\w)/g)
      ?.join(' ') ?? '';
  let text = ` ^ ${words.replace(FILLER, '')} $ `;
  if (POLITE.test(words)) text = text.replace(' ?', '');
  if (anyIdiom().test(text)) for (const [phrases, readAs] of idioms()) text = text.replace(phrases, readAs);
  const cues = new Set<CueName>();
  for (const token of new Set(text.match(TOKEN))) {
    const candidates = (token >= 'ㄱ' ? korean() : english()).get(token);
    if (candidates) for (const { phrase, name } of candidates) if (text.includes(phrase)) cues.add(name);
  }
  return [...cues];
}

/** People run a rule and a question into one sentence, so of the signs against it only the strongest counts. */
export function weightOf(cues: readonly CueName[]): number {
  const weights: number[] = cues.map((name) => CUES[name].weight);
  return weights.reduce((sum, weight) => sum + Math.max(weight, 0), Math.min(0, ...weights));
}
