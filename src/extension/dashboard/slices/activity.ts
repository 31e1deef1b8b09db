import { oneLine, shorten } from '../../../core/text';
import { sessionJournal } from '../../../session/conversations/journal';
import type { SessionReader } from '../../../session/reader';
import { PERSON } from '../../../store/state/conversations';
import { conversationKey } from '../../../store/state/files';
import type { JournalEntry } from '../../../store/state/journal';
import { keysOf, type SliceContext } from './slice';

const MAX_ENTRIES = 500;
const MAX_REQUEST_BYTES = 400;

/** What Carryover did to an agent, as against what the agent and the person did. */
const STEERING = ['briefing', 'compaction', 'delivery', 'recall', 'guard', 'override', 'reminder', 'repeat'] as const;
const WORK = ['request', 'answer', 'files', 'failed', 'write'] as const;

/** The writes that tell the day's story, and where the record of each is. */
const MILESTONES = {
  'ticket start': 'tickets',
  'ticket done': 'tickets',
  'ticket block': 'tickets',
  'ticket drop': 'tickets',
  'decision add': 'decisions',
  remember: 'decisions',
  'failure add': 'failures',
} as const;

function milestoneOf(entry: JournalEntry): keyof typeof MILESTONES | undefined {
  const isOne = entry.type === 'write' && Object.hasOwn(MILESTONES, entry.action);
  return isOne ? (entry.action as keyof typeof MILESTONES) : undefined;
}

function titleOf(session: SessionReader, entry: JournalEntry): string | undefined {
  const milestone = milestoneOf(entry);
  if (!milestone || entry.type !== 'write') return undefined;
  return session.records(MILESTONES[milestone]).records.find(({ id }) => id === entry.record)?.title;
}

type Shown = JournalEntry & { readonly type: (typeof STEERING | typeof WORK)[number] };

/** Newest first. With the argument `all`, the rest of the work too. */
export function activity({ session }: SliceContext, extent: string) {
  const types: readonly string[] = extent === 'all' ? [...STEERING, ...WORK] : STEERING;
  const entries = sessionJournal(session, { viewer: PERSON })
    .filter((entry): entry is Shown => types.includes(entry.type) || milestoneOf(entry) !== undefined)
    .slice(-MAX_ENTRIES);
  const keys = keysOf(entries.map(({ at }) => ({ id: at })));
  return entries
    .map((entry, index) => {
      const { caller } = entry;
      return {
        key: keys[index] ?? entry.at,
        entry: 'text' in entry ? { ...entry, text: shorten(oneLine(entry.text), MAX_REQUEST_BYTES) } : entry,
        milestone: milestoneOf(entry),
        title: titleOf(session, entry),
        conversation: caller.kind === 'person' ? null : conversationKey(caller),
      };
    })
    .reverse();
}
