// What a model would guess for any action. It all works, and stands in no help page or schema. A guess that concerns
// one action alone stands in that action's `aliases`.

/** Each of our own words, with the other words for it. */
type Synonyms = readonly (readonly [own: string, others: readonly string[]])[];

const synonyms = (rows: Readonly<Record<string, string>>): Synonyms =>
  Object.entries(rows).map(([own, others]) => [own, others.split(' ')]);

/** Our own words that this one may stand for, the likeliest first. */
export const meaningsOf = (table: Synonyms, word: string): string[] =>
  table.flatMap(([own, others]) => (others.includes(word) ? own : []));

export const NOUNS = synonyms({
  ticket: 'task todo issue',
  decision: 'adr',
  failure: 'attempt failed-attempt',
  reference: 'ref source',
  memory: 'lesson memories',
});

export const VERBS = synonyms({
  add: 'create new record log save note',
  new: 'create add init',
  propose: 'create new record save suggest',
  list: 'ls all',
  show: 'get view info read cat',
  edit: 'update set modify change rename amend mark',
  set: 'edit update add',
  remove: 'delete rm del',
  start: 'resume take pick',
  done: 'completed finished',
  reopen: 'open stop pause todo',
  block: 'blocked',
  drop: 'wontfix reject',
  note: 'log progress notes',
  check: 'tick status list verify',
  confirm: 'accept approve verify',
  approve: 'accept confirm',
  again: 'repeat repeated retry seen',
  resolve: 'resolved close done fix fixed',
  discard: 'drop reject',
});

export const KEYS = synonyms({
  title: 'name text what approach attempt tried t',
  text: 'title message note query summary m q',
  body: 'description desc detail note message summary content d m',
  why: 'reason because rationale cause error description desc body detail note message r m d',
  reason: 'why because note message comment by r m',
  note: 'message comment summary reason why text result body description n m',
  goal: 'description title objective',
  instead: 'fix alternative workaround solution lesson',
  path: 'file glob scope p',
  command: 'cmd',
  criterion: 'criteria acceptance acceptanceCriteria ac doneWhen',
  after: 'depends dependsOn dep dependency dependencies blockedBy requires',
  supersedes: 'replace',
  impact: 'consequence tradeoff',
  alternatives: 'rejected option insteadOf',
  status: 'state s',
  source: 'url link file path',
  takeaway: 'summary note learned finding',
  use: 'usage how usedFor why',
  did: 'done',
  discovered: 'learned discovery discoveries finding found',
  next: 'nextStep todo',
  allow: 'scope allowed',
  forbid: 'forbidden deny',
  last: 'limit count n',
  limit: 'max n',
  label: 'tag',
});

/** Other trackers have these fields. Here each is kept as a line of the ticket's description. */
export const TICKET_REMARKS = ['priority', 'type', 'label', 'estimate', 'assignee', 'parent'] as const;

/** After `-p`, such a word is no path. */
export const PRIORITY = /^(?:p?\d|low|medium|normal|high|urgent|critical)$/i;

/** For a key that takes one of a few words. */
export const VALUES = synonyms({
  todo: 'to-do open pending backlog',
  doing: 'in-progress inprogress wip started active current',
  done: 'closed complete completed finished',
  dropped: 'canceled cancelled skipped',
  active: 'accepted live',
  user: 'human person',
  agent: 'assistant ai model self claude codex gemini copilot',
});

/** As a list's filter, these ask for more than any one status holds, so the whole list is given. */
export const UNFILTERED: ReadonlySet<string> = new Set(['all', 'any', 'open']);

/** Other ways to begin a command line. */
export const SHORTHANDS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    add: 'ticket add',
    note: 'ticket note',
    done: 'ticket done',
    close: 'ticket done',
    reopen: 'ticket reopen',
    block: 'ticket block',
    drop: 'ticket drop',
    list: 'ticket list',
    next: 'ticket list --ready',
    'ticket next': 'ticket list --ready',
    'ticket ready': 'ticket list --ready',
    'ticket current': 'ticket list --status doing',
    'ticket search': 'search',
    'ticket log': 'ticket note',
    decide: 'decision add',
    'decision supersede': 'decision add --supersedes',
    'decision replace': 'decision add --supersedes',
    fail: 'failure add',
    'progress note': 'progress add',
    'progress update': 'progress add',
    'progress show': 'progress list',
    'evidence add': 'fact add',
    'fact list': 'evidence list',
    'log add': 'wrap',
    'wrap up': 'wrap',
    'wrap-up': 'wrap',
    wrapup: 'wrap',
    'session show': 'status',
    'session status': 'status',
    'session current': 'status',
    'session use': 'use',
    'session switch': 'use',
    'session resume': 'use',
    briefing: 'brief',
    find: 'search',
    version: '--version',
  }),
);

/**
 * The guesses that `setup` pre-approves, beside each action's `aliases.names`. Not all, since each is several more rules
 * in the person's settings. No word after one may lead to a privileged action, as `remove` would after `tickets`.
 */
export const USUAL_GUESSES: readonly string[] = Object.entries({
  '': 'help --help done note list next decide fail find briefing wrap-up wrapup',
  ticket: 'get view ls next set mark log --help',
  tickets: 'list',
  task: 'add create start done list',
  decision: 'new record log update get supersede --help',
  decisions: 'list',
  failure: 'new update --help',
  failures: 'list',
  progress: 'log note update show',
  memory: 'save',
  ref: 'add',
  gate: 'list status',
  session: 'show status',
}).flatMap(([noun, verbs]) => verbs.split(' ').map((verb) => `${noun} ${verb}`.trim()));

/** By the first letter of an id, for `show T-3`. */
export const NOUN_OF_ID: Readonly<Partial<Record<string, string>>> = {
  T: 'ticket',
  D: 'decision',
  F: 'failure',
  R: 'reference',
  M: 'memory',
};
