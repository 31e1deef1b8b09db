import type { SliceRow } from '../../../src/extension/dashboard/slices';
import type { Tone } from '../../ui/Tag';
import { t } from './strings';

export interface Description {
  readonly icon: string;
  readonly tone?: Tone;
  /** Record ids in it become links. */
  readonly text: string;
  /** A command or paths. */
  readonly code?: string;
  /** Someone's own words. */
  readonly quote?: string;
}

const MAX_NAMED = 8;

function listOf(names: readonly string[]): string {
  const first = names.slice(0, MAX_NAMED).join(', ');
  return names.length > MAX_NAMED ? t('andMore', first, names.length - MAX_NAMED) : first;
}

const recordsOf = (keys: readonly string[]): string =>
  listOf([...new Set(keys.map((key) => key.slice(key.indexOf(':') + 1) || t('thePlan')))]);

function briefingText(source: string): string {
  const isKnown = source === 'compact' || source === 'resume' || source === 'clear' || source === 'subagent';
  return t(isKnown ? `briefed ${source}` : 'briefed');
}

const MILESTONE_LOOKS = {
  'ticket start': { icon: 'play-circle', tone: 'info' },
  'ticket done': { icon: 'pass', tone: 'good' },
  'ticket block': { icon: 'stop-circle', tone: 'bad' },
  'ticket drop': { icon: 'circle-slash' },
  'decision add': { icon: 'law' },
  remember: { icon: 'law' },
  'failure add': { icon: 'flame' },
} as const;

export function describe({ entry, milestone, title }: SliceRow<'activity'>): Description {
  switch (entry.type) {
    case 'briefing':
      return { icon: 'eye', tone: 'info', text: t('withBytes', briefingText(entry.source), entry.bytes) };
    case 'compaction':
      return { icon: 'fold', text: t('compacted') };
    case 'delivery':
      return { icon: 'check-all', tone: 'good', text: t('delivery', recordsOf(entry.keys)) };
    case 'recall':
      return { icon: 'lightbulb', tone: 'info', text: t('recall', recordsOf(entry.keys)) };
    case 'guard':
    case 'override': {
      const isOverride = entry.type === 'override';
      const guard = t(`guard ${entry.guard}`);
      const cause = entry.record ? `${guard} ${entry.record}` : guard;
      const text = t(isOverride ? 'override' : entry.guard === 'undone' ? 'warned' : 'stopped', cause);
      return {
        icon: isOverride ? 'warning' : 'shield',
        tone: isOverride ? 'bad' : 'warning',
        text,
        code: entry.subject,
      };
    }
    case 'reminder':
      return { icon: 'bell', text: t(entry.about === 'ticket' ? 'remindedOfTicket' : 'remindedToRecord') };
    case 'repeat':
      return { icon: 'comment-unresolved', tone: 'bad', text: t('repeat'), quote: entry.text };
    case 'request':
    case 'answer':
      return { icon: 'comment', text: t(entry.type), quote: entry.text };
    case 'files': {
      const text = entry.ticket ? t('filesFor', entry.ticket) : t('files');
      return { icon: 'diff-modified', text, code: listOf(entry.files) };
    }
    case 'failed':
      return { icon: 'error', tone: 'bad', text: t('failed'), code: entry.command, quote: entry.cause };
    case 'write':
      if (milestone)
        return { ...MILESTONE_LOOKS[milestone], text: `${t(milestone, entry.record ?? '')} ${title ?? ''}` };
      return { icon: 'edit', text: `\`${entry.action}\` ${entry.record ?? ''}` };
  }
}
