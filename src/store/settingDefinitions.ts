import { BRIEFING_BYTES } from '../core/briefing/size';
import type { Language } from '../core/documents/words';
import { GUARD_MODES, type GuardMode, type GuardName } from '../core/guards/guard';

/** The project's settings. They come with a clone, so none of them is ever a command to run. */
export interface Settings {
  readonly store: string;
  readonly language: Language;
  readonly briefingBytes: number;
  readonly saidBytes: number;
  readonly worktrees: 'shared' | 'separate';
  readonly guards: Readonly<Partial<Record<GuardName, GuardMode>>>;
  readonly reminders: boolean;
  readonly gateSeconds: number;
  readonly handoffEvery: number;
  readonly wrapPhrases: readonly string[];
  readonly approveRepeats: boolean;
  readonly retrospectives: boolean;
}

/** JSON Schema, for the editor and for checking. */
export type SettingSchema = { readonly description?: string; readonly default?: unknown } & (
  | { readonly type: 'string'; readonly enum?: readonly string[] }
  | { readonly type: 'boolean' }
  | { readonly type: 'integer'; readonly minimum: number; readonly maximum: number }
  | { readonly type: 'array'; readonly items: SettingSchema }
  | {
      readonly type: 'object';
      readonly properties: Readonly<Record<string, SettingSchema>>;
      readonly additionalProperties: false;
    }
);

const DEFAULT_GUARDS: Readonly<Record<GuardName, GuardMode>> = {
  failure: 'once',
  decision: 'once',
  scope: 'once',
  undone: 'once',
  gate: 'always',
  loss: 'once',
};

export const DEFAULT_SETTINGS: Settings = {
  store: 'store',
  language: 'en',
  briefingBytes: BRIEFING_BYTES.default,
  saidBytes: BRIEFING_BYTES.max,
  worktrees: 'shared',
  guards: DEFAULT_GUARDS,
  reminders: true,
  gateSeconds: 600,
  handoffEvery: 25,
  wrapPhrases: [
    'wrap up',
    'call it a day',
    'call it a night',
    'all for today',
    "that's it for today",
    'enough for today',
    'done for today',
    'done for the day',
    'stop for today',
    'stop here for today',
    '마무리',
    '오늘은 여기까지',
    '오늘 여기까지',
    '오늘은 이만',
    '오늘은 그만',
    '오늘은 끝',
  ],
  approveRepeats: false,
  retrospectives: false,
};

export const guardMode = ({ guards }: Settings, name: GuardName): GuardMode => guards[name] ?? DEFAULT_GUARDS[name];

const guard = (name: GuardName, description: string): Record<string, SettingSchema> => ({
  [name]: { type: 'string', enum: GUARD_MODES, default: DEFAULT_GUARDS[name], description },
});

export const SETTING_DEFINITIONS: Readonly<
  Record<keyof Settings, { readonly description: string; readonly schema: SettingSchema }>
> = {
  store: { description: 'The folder that holds the sessions, inside the project.', schema: { type: 'string' } },
  language: {
    description: "The language of headings and labels in new files. Unset, it follows the editor's or the system's.",
    schema: { type: 'string', enum: ['en', 'ko'] },
  },
  briefingBytes: {
    description: 'The size limit of the briefing, in UTF-8 bytes.',
    schema: { type: 'integer', minimum: BRIEFING_BYTES.min, maximum: BRIEFING_BYTES.max },
  },
  saidBytes: {
    description: 'The size limit of the block of your own words that follows the briefing. 0 turns it off.',
    schema: { type: 'integer', minimum: 0, maximum: BRIEFING_BYTES.max },
  },
  worktrees: {
    description: "Whether linked git worktrees share the main checkout's store.",
    schema: { type: 'string', enum: ['shared', 'separate'] },
  },
  guards: {
    description: 'How often each guard stops the agent.',
    schema: {
      type: 'object',
      additionalProperties: false,
      properties: {
        ...guard('failure', 'A failed attempt is tried again.'),
        ...guard('decision', 'What a decision avoids is brought in.'),
        ...guard('scope', "An edit leaves the plan's scope."),
        ...guard('undone', "A finished ticket's change is undone."),
        ...guard('gate', 'A commit is made before the gates have passed.'),
        ...guard('loss', 'Git, a removal or a stale rewrite is about to take records.'),
      },
    },
  },
  reminders: {
    description: 'Whether the agent is reminded to start a ticket, to record its work, and of your rules.',
    schema: { type: 'boolean' },
  },
  gateSeconds: {
    description: 'The time limit of one gate, in seconds.',
    schema: { type: 'integer', minimum: 1, maximum: 86_400 },
  },
  handoffEvery: {
    description: 'After how many tool calls the handoff is refreshed. 0 is never.',
    schema: { type: 'integer', minimum: 0, maximum: 10_000 },
  },
  wrapPhrases: {
    description: 'What you say to have the agent wrap up.',
    schema: { type: 'array', items: { type: 'string' } },
  },
  approveRepeats: {
    description: 'Whether a failure seen three times becomes an approved lesson without asking.',
    schema: { type: 'boolean' },
  },
  retrospectives: {
    description: 'Whether a commit prompts the agent to record your questions for the retrospective.',
    schema: { type: 'boolean' },
  },
};
