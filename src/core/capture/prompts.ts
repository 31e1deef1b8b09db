import { LETTERS } from '../plainWords';

const words = (text: string): ReadonlySet<string> => new Set(text.split(' '));

/** What may stand around a phrase without changing that it is asked for, here and now. */
const FILLERS = words(
  "ok okay alright all right good great nice cool thanks thank you please pls now so just go ahead let's lets let us " +
    "we we'll can could would will shall should i'd like to time it's for today the day night tonight here this " +
    "session work that's thats that'll be we're are i i'm think is enough done bye things everything " +
    '이제 이만 그럼 그러면 자 오늘 오늘은 여기서 여기까지 여기까지만 일단 슬슬 그만 이쯤 이쯤에서 세션 세션을 작업 작업을 작업은 좀 네 응 좋아 ' +
    '좋아요 오케이 고마워 고마워요 감사합니다 수고 수고했어 수고했어요 수고하셨습니다 끝 이걸로',
);
/** Joined to a Korean phrase, or apart from it, these make a request of it. */
const ENDINGS = words(
  '해 해요 해줘 해줘요 해주세요 해주라 해줄래 해줄래요 해라 해봐 해보자 하자 하자고 하죠 하지 하세요 합시다 할게 할게요 할까 할까요 하겠습니다 ' +
    '줘 줘요 주세요 짓자 지어 지어줘 부탁 부탁해 부탁해요 부탁합니다 부탁드립니다 요 ㄱㄱ 만 입니다 하고',
);

const QUOTED = /```[^]*?```|`[^`\n]*`|"[^"\n]*"|“[^”\n]*”|^>.*$/gm;
/** `Commit and wrap up`, `커밋하고 마무리`: a last step that follows others. */
const NEXT_STEP = /[,，]|\s(?:and|then)\s|(?<=[가-힣]고)\s|\s(?:후|후에|뒤|뒤에|다음에|나서)\s/;
/** It may follow the request. Elsewhere, "tomorrow" would put the request off. */
const FAREWELL =
  /(?:\b(?:see you|talk to you|(?:let's |we'll |we can )?(?:continue|pick (?:it|this) up))(?: again)? tomorrow|\bgood ?night|내일 (?:또 |다시 |이어서 |계속 ?)?(?:봐요?|보자|하자|해요?|할게요?|합시다))[\s.!~]*$/;
const NOT_NOW =
  /\b(?:don't|do not|never|not yet|if|when|whenever|how|what|why|say|says)\b|(?:으면|하면|나면|되면|때|말고)(?:\s|$)/;

const TOKEN = new RegExp(`[${LETTERS}][${LETTERS}']*`, 'g');

const tokensOf = (text: string): string[] => text.match(TOKEN) ?? [];
const plain = (text: string): string => text.normalize('NFC').toLowerCase().replaceAll('’', "'");
const isFiller = (token: string): boolean => FILLERS.has(token) || ENDINGS.has(token);

/** Whether the clause holds the phrase and nothing else of substance. */
function isOnly(clause: string, phrase: readonly string[]): boolean {
  const [wanted, tokens] = [phrase.join(''), tokensOf(clause)];
  return tokens.some((_, start) => {
    if (!tokens.slice(0, start).every(isFiller)) return false;
    let [joined, end] = ['', start];
    for (; end < tokens.length && joined.length < wanted.length; end++) {
      const token = tokens[end] ?? '';
      // As in `wrap it up`.
      if (wanted.startsWith(joined + token) || end === start || !/^(?:it|this|things)$/.test(token)) joined += token;
    }
    const ending = joined.slice(wanted.length);
    return joined.startsWith(wanted) && (ending === '' || ENDINGS.has(ending)) && tokens.slice(end).every(isFiller);
  });
}

/** Whether the prompt ends by asking for one of the phrases. A sentence that only contains one does not. */
export function asksToWrap(prompt: string, phrases: readonly string[]): boolean {
  const end = plain(prompt.slice(-2000));
  const wanted = phrases.map((phrase) => tokensOf(plain(phrase))).filter((phrase) => phrase.length > 0);
  if (!wanted.some(([first = '']) => end.includes(first))) return false;
  const text = end.replace(FAREWELL, '');
  const asks = (clause: string): boolean => wanted.some((phrase) => isOnly(clause, phrase));
  if (text.length < 200 && asks(text)) return true;

  const hasSubstance = (part: string): boolean => asks(part) || !tokensOf(part).every(isFiller);
  const sentences = text.replace(QUOTED, ' quoted ').split(/[.!?;。](?=\s|$)|\n/);
  const sentence = sentences.findLast(hasSubstance) ?? '';
  const clauses = sentence.split(NEXT_STEP);
  const at = clauses.findLastIndex(hasSubstance);
  const isListed = /^\s*(?:[-*+]|\d+\))\s|:.*,/.test(sentence);
  return asks(clauses[at] ?? '') && !isListed && !NOT_NOW.test(`${sentence} `);
}

const ASKING =
  /^(?:why|what|what's|how|which|explain)\b|^(?:when|where|who) (?:is|are|do|does|did|should|would)\b|(?:^|\s)(?:왜|뭐야|뭐지|뭔가요|무슨 뜻|차이가)(?:\s|$)|(?:인가요|나요|는 거야|설명해 ?줘|설명해 ?주세요|궁금해요?)[.\s]*$/;
/** Questions in form, and orders in fact. */
const ORDERING =
  /^(?:can|could|would|will) you (?!explain|tell)|^shall we\b|(?<!설명해 ?|알려 ?)(?:줄래|줄래요|주실래요|줄 수 있[어나]요?|할까|할까요)\?\s*$/;

/** Whether the person wants to understand something, as far as the form of the prompt tells. */
export function isQuestion(prompt: string): boolean {
  const text = plain(prompt).replace(QUOTED, ' quoted ').trim();
  return text.length > 5 && (/[?？](?:\s|$)/.test(text) || ASKING.test(text)) && !ORDERING.test(text);
}
