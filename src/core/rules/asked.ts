import { isSubstantive } from '../capture/request';

/** What a request can ask for. `merge` stands for a revert and a cherry-pick too. */
export const GIT_DEEDS = ['commit', 'push', 'merge'] as const;
export type GitDeed = (typeof GIT_DEEDS)[number];

/** What stands before an English verb that orders something, and not before a noun. */
const ORDER =
  /(?:^\W*|\b(?:please|pls|plz|and|n|then|now|just|also|ok|okay|yes|yeah|yep|sure|so|good|great|lgtm|thanks|done|you|u|to|let's|lets|can|may|should|shall i|should i|can i|git|force)[ -]|[&+/>] ?)/
    .source;
/** A Korean noun, any others that are listed with it, and an ending that orders it. */
const korean = (noun: string): string =>
  `(?:${noun})(?:(?:이랑|랑|하고|과|와|및|[ ,/&+])+(?:커밋|푸[시쉬]|commit|push))*(?:도|까지|을|를|만|은|는)? ?(?:좀 |먼저 |다 |바로 )?` +
  '(?:해(?!서 |야 (?:하나|할까))|하(?:자|고|세요|셈|면 (?:돼|됩))|합시다|할까|부탁|진행|ㄱ|고고|찍|남겨|올려|날려|후|한 ?(?:다음|뒤|후))' +
  `|(?:^|[고후면응] |이제 )(?:${noun})(?: 좀)?[\\s~]*$`;

const PATTERNS: Readonly<Record<GitDeed, string>> = {
  commit:
    `${ORDER}(?:commit|amend)\\b(?! (?:messages?|msg|hash|history|log|hooks?|sha|style|format|to (?!main|master|git|the (?:\\w+ )?branch)|the transaction|[\\da-f]{7})|[가-힣(])` +
    `|\\b(?:make|create|do|add) (?:\\w+ ){0,3}commits?\\b(?! (?:message|hook))|\\bcheck (?:it|this|that) in\\b|${korean('커밋|commit')}`,
  push:
    `${ORDER}push(?=\\s*$|[\\s]*[&+]| (?:it|this|that|them|these|everything|all|up|now|too|please|pls|when|once|after|afterwards|if|and|as well|origin|main|master|-|to (?!(?:the |an? )?(?:array|list|queue|stack))|(?:the |my |your |our )?(?:\\w+ )?(?:branch|changes?|commits?|fix|tags?|work|code))\\b)` +
    '|\\bship it\\b|\\b(?:open|create|make|raise|submit|send|put up|update) (?:an? |the )?(?:draft )?(?:pr|mr|pull request|merge request)\\b' +
    `|${korean('푸[시쉬]|push')}|(?:pr|풀 ?리퀘\\S*|깃허브에|깃헙에|원격에)(?:을|를|도|까지)? ?(?:올려|만들어|열어|생성해)|커밋하고 ?올려`,
  merge: `${ORDER}(?:merge|revert|cherry-?pick|rebase|pull|sync|undo|roll ?back)\\b|${korean('머지|병합|리버트|체리픽|merge|revert')}|되돌려`,
};
const NAMES: Readonly<Record<GitDeed, RegExp>> = { commit: /commit|커밋/, push: /push|푸[시쉬]/, merge: /merg|머지/ };

/** Before the verb: it is forbidden, asked about, or left to the person. */
const NOT_AN_ORDER =
  /\b(?:don'?t(?! forget)|do not(?! forget)|never|not(?! forget)|no need|without|wait to|avoid|before|why|how|did|didn't|shouldn't|can't|i'll|i will|i'm going|let me|ask me)\b|왜 |내가|제가|때만|때까지|전에는/;
/** After it: it waits for the person's word, or is forbidden. */
const NOT_NOW =
  /^[^]*\b(?:unless|until|(?:when|if|after|once) i\b|myself|later|tomorrow)|^\S{0,3} ?(?:\S+ )?(?:하지 ?[마말]|말고|금지|없이|안 ?[돼되해])|^[서도]? ?는 안|^ ?싶지/;

const clausesOf = (text: string): string[] =>
  text
    .normalize('NFC')
    .toLowerCase()
    .replaceAll('’', "'")
    .split(/[.!?;,](?:\s|$)|\n| but /);

/** What a text orders, in English or Korean. A push needs a commit, unless the text forbids that. */
function deedsIn(text: string): GitDeed[] {
  const clauses = clausesOf(text);
  const orders = (deed: GitDeed, clause: string): boolean =>
    [...clause.matchAll(new RegExp(PATTERNS[deed], 'g'))].some(({ 0: match, index }) => {
      const rest = clause.slice(index + match.length);
      // In "commit and don't push", what follows is about the other verb.
      const isOfOther = /^ ?(?:커밋|푸[시쉬]|commit|push)/.test(rest) && /하고$/.test(match);
      return !NOT_AN_ORDER.test(clause.slice(0, index + match.length)) && (isOfOther || !NOT_NOW.test(rest));
    });
  const ordered = GIT_DEEDS.filter((deed) => clauses.some((clause) => orders(deed, clause)));
  const forbidsCommit = clauses.some(
    (clause) => NAMES.commit.test(clause) && /\b(?:don't|not|never|no|without)\b|하지 ?[마말]|없이/.test(clause),
  );
  return ordered.includes('push') && !forbidsCommit ? [...new Set<GitDeed>(['commit', ...ordered])] : ordered;
}

const DECLINES = /^\W*(?:no|nope|nah|not|don'?t|wait|later|skip|cancel)\b|^\W*(?:아니|ㄴㄴ|안 ?돼|나중|하지 ?마)/i;
const AGREES =
  /^\W*(?:y|yes|yep|yeah|yup|sure|ok|okay|go ahead|please do|do it)\b|^\W*(?:네|넵|예|응|ㅇㅇ|ㅇㅋ|그래|좋아)(?![가-힣]{2})/i;

/** What the agent offered to do, in the question with which its message ends. */
function offeredIn(message: string): GitDeed[] {
  const last =
    message
      .normalize('NFC')
      .toLowerCase()
      .split(/(?<=[.!])\s+(?=\S)/)
      .at(-1) ?? '';
  const isOffer = /[?？]|까요|let me know|say the word|말씀해/.test(last);
  const named = isOffer ? GIT_DEEDS.filter((deed) => NAMES[deed].test(last)) : [];
  return isOffer
    ? [...new Set([...named, ...deedsIn(last), ...(named.includes('push') ? (['commit'] as const) : [])])]
    : [];
}

export interface Exchange {
  /** What the request before this prompt asked for. */
  readonly standing: readonly GitDeed[];
  /** The message with which the agent ended its turn, or its question. `undefined` if it was still at work. */
  readonly message: string | undefined;
}

/** What the person asks for with a prompt. A "yes" takes up the agent's offer, and "go on" a request that is still open. */
export function deedsAskedFor(prompt: string, { standing, message }: Exchange): GitDeed[] {
  const own = /commit|amend|push|ship|check|merge|revert|pick|rebase|pull|sync|undo|roll|\b[pm]r\b|[가-힣]/i.test(
    prompt,
  )
    ? deedsIn(prompt.slice(0, 4000))
    : [];
  const isAssent = !isSubstantive(prompt) && !/^\s*\//.test(prompt);
  if (DECLINES.test(prompt) || !(isAssent || AGREES.test(prompt))) return own;
  // "Yes, but do not push" has its own word on the push.
  const offered = offeredIn(message ?? '').filter((deed) => !NAMES[deed].test(prompt.toLowerCase()));
  const isOpen = isAssent && (message === undefined || /[?？]\W*$/.test(message));
  return [...new Set([...own, ...offered, ...(isOpen ? standing : [])])];
}
