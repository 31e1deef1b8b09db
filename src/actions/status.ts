import * as v from 'valibot';
import { conversationLabel, describeConversations, type DescribedConversation } from '../agents/conversations';
import { readyTickets } from '../core/documents/tickets/ready';
import { Refusal } from '../core/refusal';
import { oneLine } from '../core/text';
import { formatMinute } from '../core/time';
import { readInbox } from '../session/inbox';
import { readerOf, type SessionReader } from '../session/reader';
import type { Ticket } from '../session/reader/tickets';
import { recordLook } from '../session/status/looks';
import { newsOf } from '../session/status/news';
import { countTickets } from '../session/status/tickets';
import { ifPossible } from '../store/files/disk';
import { commitLabel } from '../store/git/commits';
import { describeProblem } from '../store/problem';
import { listSessions } from '../store/sessions';
import { defineAction } from './action';
import type { Context } from './context';
import { toggle } from './inputs';
import { label, lines, paragraphs } from './present';

/** Of each list in the text. The JSON has them all. */
const LISTED = 20;
const NEXT = 5;

/** For the person, all of them also where there are several and none is chosen. */
function sessionsFor({ workspace, caller, session, sessionId }: Context, all = false): SessionReader[] {
  const isPerson = caller.kind === 'person';
  if (all && !isPerson)
    throw new Refusal('invalid', 'A conversation sees only its own session.', 'Run it again without --all.');
  const sessions = listSessions(workspace).map(readerOf);
  try {
    if (!all || sessions.length === 0) return [session()];
  } catch (error) {
    const isUnchosen = error instanceof Refusal && error.code === 'no-session' && sessionId === undefined;
    if (!isUnchosen || !isPerson || sessions.length === 0) throw error;
  }
  return sessions.filter((each) => !each.plan().plan.archived);
}

function statusOf(session: SessionReader, waiting: readonly DescribedConversation[], withProject: boolean) {
  const { records, problems } = session.tickets();
  const brief = ({ id, title, reason }: Ticket) => ({ id, title, reason });
  const having = (status: Ticket['status']) => records.filter((ticket) => ticket.status === status).map(brief);
  const { since, ...news } = newsOf(session);
  return {
    id: session.id,
    goal: session.plan().plan.goal,
    tickets: countTickets(session),
    needs: {
      agents: waiting.filter((conversation) => conversation.session === session.id),
      blocked: having('blocked'),
      inbox: readInbox(session)
        .filter(({ dismissed, kind }) => !dismissed && (withProject || !kind.projectWide))
        .map(({ id, title, kind, label: words = kind.label, answers }) => ({
          ...{ id, title, kind: kind.name, label: words.en },
          answers: answers.map(({ action, input }) => ({ action, input })),
        })),
    },
    inProgress: having('doing'),
    ready: readyTickets(records).map(brief),
    news: { since: formatMinute(new Date(since)), ...news },
    problems,
  };
}

type Status = ReturnType<typeof statusOf>;

const first = (items: readonly string[], count = LISTED): string[] =>
  items.length > count ? [...items.slice(0, count), `and ${items.length - count} more`] : [...items];

const newest = (items: readonly string[]): string[] => first(items.toReversed());

const section = (heading: string, items: readonly string[]): string =>
  items.length > 0 ? lines(`${heading}:`, ...items.map((item) => `  ${item.replaceAll('\n', '\n    ')}`)) : '';

function agentLine(conversation: DescribedConversation): string {
  const { waiting, asks, needsPerson } = conversation;
  if (!needsPerson) return `${conversationLabel(conversation)} waits to be told which session to use`;
  const need = waiting === 'approval' ? 'waits for your approval' : asks ? 'asks' : 'waits for your answer';
  return `${conversationLabel(conversation)} ${need}${asks ? `: ${lines(...asks.split('\n').map(oneLine))}` : ''}`;
}

function inboxLine({ id, title, label: words, answers }: Status['needs']['inbox'][number]): string {
  const commands = answers.map(({ action, input }) =>
    [action, ...Object.values<unknown>(input).slice(0, 1).flat()].join(' '),
  );
  return `${words}: ${oneLine(title)} (${[...new Set(commands)].join(', or ') || `inbox dismiss --id ${id}`})`;
}

const blockedLine = (ticket: Status['needs']['blocked'][number]): string =>
  `Blocked: ${label(ticket)}${ticket.reason ? ` (${oneLine(ticket.reason)})` : ''}`;

const stopLine = ({ guard, record, subject }: Status['news']['stops'][number]): string =>
  `Stopped: ${oneLine(subject)} (${record ?? guard})`;

/** `told` holds the commits that an earlier session's part has listed: they belong to the project. */
function statusText({ id, goal, tickets, needs, inProgress, ready, news, problems }: Status, told: Set<string>) {
  const commits = news.commits.filter(({ hash }) => !told.has(hash));
  for (const { hash } of commits) told.add(hash);
  return lines(
    `${id}: ${tickets.done} of ${tickets.total} done${goal ? `. ${oneLine(goal)}` : ''}`,
    section('Needs you', [
      ...needs.agents.map(agentLine),
      ...first(needs.blocked.map(blockedLine)),
      ...first(needs.inbox.map(inboxLine)),
    ]) || 'Nothing needs you.',
    section('In progress', first(inProgress.map(label))),
    section('Next', first(ready.map(label), NEXT)),
    section(news.hasLooked ? `Since you last looked (${news.since})` : `Since ${news.since}`, [
      ...newest(news.finished.map((ticket) => `Finished: ${label(ticket)}`)),
      ...newest(news.decisions.map((decision) => `Decided: ${label(decision)}`)),
      ...newest(news.failures.map((failure) => `Failed attempt: ${label(failure)}`)),
      ...newest(news.stops.map(stopLine)),
      ...newest(commits.map((commit) => `Committed: ${commitLabel(commit)}`)),
    ]),
    section('Problems', first(problems.map(describeProblem))),
  );
}

export const status = defineAction({
  name: 'status',
  summary: 'Show what needs you, what is under way, and what happened since you last looked.',
  details: 'Where there are several sessions and none is chosen, it shows them all.',
  effect: 'read',
  input: v.strictObject({ all: toggle('Every session that is not archived. Not for agents.') }),
  examples: ['', '--all'],
  run({ all }, context) {
    const isPerson = context.caller.kind === 'person';
    const readers = sessionsFor(context, all);
    const waiting = describeConversations(context.workspace).filter(({ isListed }) => isListed);
    const sessions = readers.map((session, index) => statusOf(session, waiting, isPerson && index === 0));
    // Only in a terminal: a script or a status line that asks is not the person looking.
    if (isPerson && context.host.person) for (const session of readers) ifPossible(() => recordLook(session));
    const isElsewhere = ({ session }: DescribedConversation): boolean => !readers.some(({ id }) => id === session);
    return { sessions, elsewhere: isPerson ? waiting.filter(isElsewhere) : [] };
  },
  present({ sessions, elsewhere }) {
    const told = new Set<string>();
    const others = elsewhere.map((each) => `${each.session ?? 'No session'}: ${agentLine(each)}`);
    const parts = sessions.map((session) => statusText(session, told));
    return paragraphs(...parts, section('Needs you elsewhere', others)) || 'Every session is archived.';
  },
});
