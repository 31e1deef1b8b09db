import * as v from 'valibot';
import { callerNames } from '../agents/conversations';
import { oneLine, shorten } from '../core/text';
import { formatMinute } from '../core/time';
import { sessionJournal } from '../session/conversations/journal';
import type { JournalEntry } from '../store/state/journal';
import { defineAction } from './action';
import { wholeNumber } from './inputs';
import { table } from './present';

function detailOf(entry: JournalEntry): string {
  switch (entry.type) {
    case 'write':
      return `${entry.action} ${entry.record ?? ''}`;
    case 'briefing':
      return `${entry.source}, ${entry.bytes} bytes`;
    case 'request':
    case 'answer':
    case 'repeat':
      return entry.text;
    case 'files':
      return entry.files.join(', ');
    case 'failed':
      return `${entry.command}: ${entry.cause}`;
    case 'delivery':
    case 'recall':
      return entry.keys.map((key) => key.replace(':', ' ').trim()).join(', ');
    case 'guard':
    case 'override':
      return [entry.guard, entry.record, entry.subject].filter(Boolean).join(' ');
    case 'reminder':
      return entry.about;
    case 'compaction':
      return '';
  }
}

const PLAIN_TYPES: Partial<Record<JournalEntry['type'], string>> = {
  delivery: 'told of a change',
  recall: 'reminded of',
  guard: 'stopped',
  override: 'went ahead despite',
  repeat: 'said again',
};

const activity = defineAction({
  name: 'activity',
  summary: 'Show what happened lately: what the agents did, what they were told, and what stopped them.',
  details: 'The journal holds your prompts, with secrets masked. It stays on this machine.',
  effect: 'read',
  input: v.strictObject({ last: v.optional(wholeNumber('How many entries. By default 40.', 1)) }),
  examples: ['', '--last 200 --json'],
  run: ({ last = 40 }, { session, workspace, caller }) => {
    const nameOf = callerNames(workspace, caller);
    const entries = sessionJournal(session(), { viewer: caller }).slice(-last);
    return { entries: entries.map((entry) => ({ ...entry, who: nameOf(entry.caller) })) };
  },
  present: ({ entries }) =>
    table(
      entries.map((entry) => [
        formatMinute(new Date(entry.at)),
        PLAIN_TYPES[entry.type] ?? entry.type,
        `${entry.who}: ${shorten(oneLine(detailOf(entry)), 200)}`.replace(/: $/, ''),
      ]),
    ) || 'Nothing has happened yet.',
});

export const ACTIVITY_ACTIONS = [activity] as const;
