/** A sign, in English and in Korean, of whether a sentence still holds once its turn is over. */
interface Cue {
  readonly weight: number;
  readonly en: RegExp;
  readonly ko: RegExp;
}

/** The patterns are of grammar and of the trade, and name no subject. They are matched against lower-case text. */
const CUES = {
  /** It says for how long. */
  lasting: {
    weight: 2,
    en: /\b(?:never(?! mind)|always|ever|from now on|from here on|going forward|in (?:the )?future|(?:every|each|next) time|whenever|unless|any ?more|remember|in mind|rule)\b/,
    ko: /항상|절대|앞으로|이제부터|다음부터|무조건|반드시|매번|언제나|금지|기억해|명심|규칙|원칙/,
  },
  forbids: {
    weight: 1.5,
    en: /\b(?:(?:don'?t|do not)(?! (?:know|see|think|understand|get)\b)|no (?:new|more|need)|(?:mustn|shouldn)'?t|(?:must|should) not|not allowed|avoid|stop|quit|without|off limits|(?:let'?s|you|we) not)\b|(?:^|, )no (?!(?:that|this|it|i|you|the|no|just)\b)\w/,
    ko: /지 ?(?:마|말)|[면건는은] ?안 ?[돼되됨된]|필요 ?없|없이|그만|빼고|싫/,
  },
  obliges: {
    weight: 1,
    en: /\b(?:must|should|ha(?:s|ve) to|needs? to|make sure|only|important|prefer|rather)\b/,
    ko: /야만? ?(?:해|돼|되|됨|된|한|함|합|하)|[가-힣]만 |꼭 |중요|도록/,
  },
  chooses: {
    weight: 1,
    en: /\b(?:use|using|stick|keep|stays?|leave|go with|switch|follow|call it)\b/,
    ko: /사용|[써쓰쓸][ 고는자지줘거]|써$|유지|그대로|통일|기준|로 ?(?:가|하자|할)|로[.!]*$/,
  },
  /** It corrects the agent, or takes back something said before. */
  corrects: {
    weight: 1.5,
    en: /^(?:no(?:[,.!]| (?:that|this|it|i|you|the)\b)|nope|wrong|wait)|\b(?:actually|instead|no longer|never mind|forget|scrap|cancel\w*|drop|skip|changed my mind|after all|you (?:can|may))\b|(?:,|\buse \S+) not \w/,
    ko: /^아[니냐]|아니[라고야]|말고|대신|취소|안 ?할|하지 ?말자|[어아해]도 ?[돼되됨된]/,
  },
  repeats: {
    weight: 2,
    en: /\b(?:i(?:'ve| have)? (?:already |just )?(?:told you|said|asked you|mentioned)|you (?:keep \w+ing|did it again)|how many times|(?:second|third|last) time i|keep telling you)\b|^(?:once )?again[,:]/,
    ko: /(?:했|랬|말했|렸)잖|[라다]니[까깐](?:요|[.!?~ ]*$)|왜 (?:자꾸|또)|아까 말[한했]|[라다]고 (?:말)?했|[말하]랬|몇 ?번(?:을|이나|째)? ?말|다시 ?(?:한 ?번 )?말하/,
  },
  /** It is about all cases. */
  general: {
    weight: 0.7,
    en: /\b(?:all|every\w*|each|any(?:thing|where)|nothing|whole|project|repo|codebase)\b/,
    ko: /전부|모든|모두|전체|어디서[나든]|프로젝트/,
  },
  /** It says who the people are, or what is theirs to do. */
  personal: {
    weight: 1,
    en: /\b(?:we|our|i'll|i will|i(?:'d| would)? (?:want|like|hate)|myself|(?:to|ask|tell) me|by hand)\b/,
    ko: /우리|저희|내가|제가|나는|저는|직접|나한테|물어/,
  },
  /** It is about how to work, and not about the thing being built. */
  manner: {
    weight: 1,
    en: /\b(?:commit\w*|push\w*|branch\w*|tests?|testing|comments?|dependenc\w+|librar\w+|version|style|naming|answers?|repl(?:y|ies)|concise|brief|verbose)\b/,
    ko: /커밋|푸시|브랜치|테스트|주석|의존성|라이브러리|버전|스타일|답변|대답|간결|짧게/,
  },
  /** It says which language to speak or write. */
  language: {
    weight: 2,
    en: /\b(?:answers?|repl(?:y|ies)|respond|talk|speak|write|comments)\b.*\b(?:english|korean)\b/,
    ko: /(?:한국어|한국말|한글|영어)로|존댓말|반말/,
  },
  /** It states how things are. */
  states: {
    weight: 0.7,
    en: /\b(?:is|are|isn'?t|aren'?t|lives?|runs|belongs?|go(?:es)? in|has|there's|means|i'?m (?:not )?(?:on|using))\b/,
    ko: /(?:[이거]야|임|[이있없]다|입니다|[이예에]요|[있없][어음]요?|거든요?)[.!~ ]*$|[있없](?:는데|으니)/,
  },
  asks: {
    weight: -1.5,
    en: /^(?!(?:can|could) (?:you|we)\b).*\?\W*$|^(?:why|what|how|where|which)\b/,
    ko: /(?:^| )(?:왜|뭐|어떻게)|(?:[나까가]요|냐|(?<![라다]니)까)[.~ ]*$/,
  },
  /** It reports what went wrong just now. */
  reports: {
    weight: -1.2,
    en: /\b(?:errors?|fail(?:s|ed|ing)|broken?|crash\w*|bug|still|not working|(?:doesn'?t|didn'?t|won'?t) (?:work|load|show|open|run)|shows|getting|seems?)\b/,
    ko: /오류|에러|실패|버그|안 ?(?:나[와오옴]|보[여이임]|[떠뜨뜸])|깨[져지짐]|아직|여전히|[거것] ?같|듯/,
  },
  /** It orders one piece of work. */
  orders: {
    weight: -1,
    en: /^(?:(?:ok|okay|now|then|and|also|please|can you|could you|let'?s)[, ]+)*(?:add|fix|create|make(?! sure)|build|write|update|implement|run|check|look|read|show|try|move|remove|change|open|start|continue|go|explain|give|find|commit|push)\b/,
    ko: /(?:만들어|추가해|수정해|고쳐|넣어|확인해|보여|알려|실행해|구현해|작성해|진행해|돌려|커밋해|푸시해) ?(?:줘|주|봐)/,
  },
  /** It points at this moment, or at what is on the screen. */
  passing: {
    weight: -0.7,
    en: /\b(?:now(?! on)|yet|this (?:one|time)|here(?! on)|these|next(?! time)|just)\b|^(?:this|that|it)(?:'s| is| looks)/,
    ko: /일단|우선|지금|이번|방금|이거|여기/,
  },
} as const satisfies Record<string, Cue>;

export type CueName = keyof typeof CUES;

const NAMES = Object.keys(CUES) as CueName[];

export function cuesOf(sentence: string): CueName[] {
  const text = sentence
    .toLowerCase()
    .replaceAll('’', "'")
    .replace(/^(?:[-*+•·#\s]|\d+[.)] )+/, '');
  // A pattern is compiled when it is first used, so English text does not pay for the Korean ones.
  const isKorean = /[가-힣]/.test(text);
  return NAMES.filter((name) => (isKorean && CUES[name].ko.test(text)) || CUES[name].en.test(text));
}

/** People run a rule and a question into one sentence, so of the signs against it only the strongest counts. */
export function weightOf(cues: readonly CueName[]): number {
  const weights: number[] = cues.map((name) => CUES[name].weight);
  return weights.reduce((sum, weight) => sum + Math.max(weight, 0), Math.min(0, ...weights));
}
