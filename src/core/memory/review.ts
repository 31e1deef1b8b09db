import type { LessonEntry } from '../documents/memory/lesson';
import type { Language } from '../documents/words';
import { maskSecrets } from '../secrets';

type Words = Readonly<Record<Language, string>>;
type Lesson = Omit<LessonEntry, 'line' | 'lastLine'>;

/** What is found at a lesson's source now. `unchecked` is an address, or a file whose version was never noted. */
export type SourceState = 'none' | 'current' | 'unchecked' | 'changed' | 'missing' | 'resolved';

export interface Check {
  readonly name: 'needed' | 'source' | 'private' | 'owner' | 'form';
  readonly question: Words;
  /** `ask`: only the person can tell. */
  readonly answer: 'yes' | 'no' | 'ask';
  readonly note?: Words | undefined;
}
type Finding = Pick<Check, 'answer' | 'note'>;

const finding = (answer: Check['answer'], en: string, ko: string): Finding => ({ answer, note: { en, ko } });

const SOURCES: Readonly<Record<SourceState, Finding>> = {
  none: finding('no', 'it names no source', '출처가 없습니다'),
  current: finding('yes', 'its source is as it was', '출처가 그대로입니다'),
  unchecked: finding('ask', 'its source cannot be checked from here', '여기서는 출처를 확인할 수 없습니다'),
  changed: finding('no', 'its source has changed', '출처가 바뀌었습니다'),
  missing: finding('no', 'its source is gone', '출처가 사라졌습니다'),
  resolved: finding('no', 'the failure behind it is resolved', '근거가 된 실패가 해결되었습니다'),
};

/** Why a lesson may no longer hold, if there is a reason. */
export const staleness = (state: SourceState): string | undefined =>
  state !== 'none' && SOURCES[state].answer === 'no' ? SOURCES[state].note?.en : undefined;

const PRIVATE: readonly (readonly [test: (text: string) => boolean, en: string, ko: string])[] = [
  [(text) => maskSecrets(text).includes('[masked]'), 'a secret', '비밀 값'],
  [(text) => /(?<![\w.+-])(?!git@)[\w.+-]{1,64}@[\w-]+\.[a-z]{2}/i.test(text), 'an email address', '이메일 주소'],
  [(text) => /(?<!\w)\/(?:home|Users)\/[^/\s]+|:\\Users\\/.test(text), "a person's home folder", '개인 홈 폴더'],
  [
    (text) => /\b01\d-\d{3,4}-\d{4}\b|\+\d{1,3}[ -]\d{2,4}[ -]\d{3,4}[ -]\d{4}\b/.test(text),
    'a phone number',
    '전화번호',
  ],
  [(text) => /\b\d{6}-[1-4]\d{6}\b/.test(text), 'a resident registration number', '주민등록번호'],
];

/** The owner is left out: naming a person is the purpose of that field. */
export function privacyOf({ title, why, source, retireWhen }: Lesson): Finding {
  const text = [title, why, source, retireWhen].join('\n');
  const [, en, ko] = PRIVATE.find(([test]) => test(text)) ?? [];
  return en && ko
    ? finding('no', `it seems to hold ${en}`, `${ko}(으)로 보이는 내용이 있습니다`)
    : finding('yes', 'no known pattern was found', '알려진 패턴이 없습니다');
}

export const COMMITTED: Words = {
  en: 'Its text will be committed, in MEMORY.md.',
  ko: '이 내용은 MEMORY.md에 담겨 커밋됩니다.',
};

function ownerOf({ owner, retireWhen }: Lesson, source: SourceState): Finding {
  if (!owner) return finding('no', 'it has no owner', '담당자가 없습니다');
  if (retireWhen ?? source === 'current') return { answer: 'yes' };
  return finding('no', 'nothing says when to retire it', '폐기 조건이 없습니다');
}

/** The five questions to ask before anything is remembered for good. A standing instruction needs only one. */
export function reviewOf(lesson: Lesson, source: SourceState): Check[] {
  const seen = lesson.occurrences?.length ?? 0;
  const check = (name: Check['name'], en: string, ko: string, found: Finding): Check => ({
    name,
    question: { en, ko },
    ...found,
  });
  const needed: Finding = seen > 1 ? finding('yes', `seen ${seen} times`, `${seen}번 있었습니다`) : { answer: 'ask' };
  const privacy = check('private', 'Is it free of private data?', '개인 정보나 비밀이 없나요?', privacyOf(lesson));
  if (lesson.rule) return [privacy];
  return [
    check('needed', 'Will it be needed again?', '다른 작업에서도 필요할까요?', needed),
    check('source', 'Can its source and version be checked?', '출처와 버전을 검증할 수 있나요?', SOURCES[source]),
    privacy,
    check('owner', 'Has it an owner and a way to retire it?', '담당자와 폐기 방법이 있나요?', ownerOf(lesson, source)),
    check('form', 'Is it better expressed as a spec, decision or check?', '명세, 결정, 검사로 적는 편이 낫나요?', {
      answer: 'ask',
    }),
  ];
}
