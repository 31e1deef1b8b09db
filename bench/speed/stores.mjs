import { PROMPT_PHASES } from './prompts.mjs';
import { PHASES, REPOSITORY_PHASES } from './work.mjs';

const AT_1000 = { elsewhere: 0.3, quiet: 1.5, briefing: 4, command: 6, memory: 70 };
const AT_10000 = { elsewhere: 0.3, quiet: 2, briefing: 5, command: 20, memory: 150 };

const session = (title, tickets, more) => ({ title, tickets, phases: PHASES, ...more });

const repository = (files) => ({
  title: `${files.toLocaleString('en')} files`,
  tickets: 100,
  files,
  phases: REPOSITORY_PHASES,
  limits: { gates: 2.5, memory: 150 },
});

export const STORES = {
  100: session('100 tickets', 100, { withPeer: true }),
  1000: session('1,000 tickets', 1000, { withPeer: true, limits: AT_1000 }),
  10000: session('10,000 tickets', 10_000, { withPeer: true, limits: AT_10000 }),
  sessions: session('200 sessions: 1,000 tickets, and 100 in each other', 1000, { sessions: 200, limits: AT_1000 }),
  core: session('1,000 tickets, with no gate, budget, evidence, log or memory', 1000, {
    features: false,
    limits: AT_1000,
  }),
  month: session('1,000 tickets and a month of journal', 1000, { days: 30, limits: AT_1000 }),
  prompts: session('10,000 prompts', 100, {
    prompts: 10_000,
    phases: PROMPT_PHASES,
    limits: { prompt: 2, briefing: 4, memory: 150 },
  }),
  repository: repository(20_000),
  monorepo: repository(200_000),
};

/** The work that docs/performance.md shows, by store. */
export const HEADLINES = {
  1000: [
    'hook in another project, with no store',
    'hook before a shell command',
    'hook after an edit',
    'briefing after a command',
    'add',
  ],
  10000: ['hook before a shell command', 'briefing after a command'],
  prompts: ['hook at a paste of 500 KB', 'briefing with their words'],
  repository: ['commit guard'],
  monorepo: ['commit guard', 'briefing once a gate has run'],
};
