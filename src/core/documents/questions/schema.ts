import type { Term } from '../words';

// The contract between whoever writes `.retro-session.md` and whoever reads it. The parser, the commands, the skill's
// writing rules and the analyst's reading rules all follow from this file.

export const QUESTIONS_FILE = '.retro-session.md';
export const RETRO_FILE = 'RETRO.md';
export const ASPECT_SEPARATOR = ' - ';
export const PREREQUISITE_SEPARATOR = ';';

export const TRIGGERS = ['user-asked', 'ai-explained'] as const;
export type Trigger = (typeof TRIGGERS)[number];

export interface Column extends Term {
  readonly required: boolean;
  readonly writing: string;
  readonly reading: string;
}

export const QUESTION_COLUMNS = {
  question: {
    en: 'question',
    ko: '질문',
    also: ['questions', '질문 원문'],
    required: true,
    writing: "The user's words, exactly as typed. For something you explained unasked, what you explained.",
    reading: 'Quote it exactly. It may be empty only where the trigger is ai-explained.',
  },
  concept: {
    en: 'concept',
    ko: '개념',
    also: ['keyword', '키워드'],
    required: true,
    writing: `What to study, as "concept${ASPECT_SEPARATOR}sub-aspect". Reuse an earlier spelling for the same thing.`,
    reading: `The keyword. Two rows share one only if the text is the same. "A${ASPECT_SEPARATOR}B" is a sub-aspect of "A".`,
  },
  category: {
    en: 'category',
    ko: '분류',
    also: ['카테고리'],
    required: true,
    writing: 'One word, such as technical or business.',
    reading: 'A label. It changes no priority.',
  },
  trigger: {
    en: 'trigger',
    ko: '계기',
    also: ['트리거'],
    required: true,
    writing: 'user-asked if the user asked, ai-explained if you explained it unasked.',
    reading: `One of ${TRIGGERS.join(' and ')}.`,
  },
  after: {
    en: 'after',
    ko: '선행',
    also: ['prerequisite', 'prerequisites', '선행 개념'],
    required: false,
    writing: 'A concept to study before this one.',
    reading: `Prerequisites, parted by "${PREREQUISITE_SEPARATOR}".`,
  },
} as const satisfies Record<string, Column>;

export const MISTAKE_COLUMNS = {
  mistake: {
    en: 'mistake',
    ko: '실수',
    also: ['issue', 'what happened', 'description', 'error', '문제', '내용'],
    required: true,
    writing: 'What you got wrong.',
    reading: 'What the agent got wrong.',
  },
  pattern: {
    en: 'pattern',
    ko: '패턴',
    required: true,
    writing: 'A short name for this kind of mistake. Reuse an earlier one letter for letter.',
    reading: 'Count mistakes by this text, matched exactly.',
  },
  fix: {
    en: 'fix',
    ko: '개선',
    also: ['correction', 'improvement', '수정', '교정'],
    required: false,
    writing: 'What to do next time.',
    reading: 'What to do next time.',
  },
} as const satisfies Record<string, Column>;

export interface Tally {
  /** Rows with the trigger `user-asked`, and rows of any trigger. */
  readonly asked: number;
  readonly count: number;
}

/** The first that applies. */
export const PRIORITIES = [
  {
    name: 'high',
    rule: 'the user asked, and it came up at least twice',
    applies: ({ asked, count }: Tally) => asked > 0 && count > 1,
  },
  {
    name: 'medium',
    rule: 'the user asked once, or the agent explained it at least twice',
    applies: ({ asked, count }: Tally) => asked > 0 || count > 1,
  },
  { name: 'low', rule: 'the agent explained it once', applies: () => true },
] as const;
export type Priority = (typeof PRIORITIES)[number]['name'];
