// What is timed. `prepare` runs before each round and is not timed; `expect` proves that the work was really done.
import fs from 'node:fs';
import path from 'node:path';
import { SOURCE_FILE } from './project.mjs';

export const NODE = { name: '`node -e 0`', argv: ['node', '-e', '0'] };
/** To know whether a verdict still holds, git has to look at the files. The shell is the one that a hook has too. */
const GIT_AND_NODE = { name: '(`git status` + `node -e 0`)', argv: ['sh', '-c', 'git status && exec node -e 0'] };

const NOTHING = /^$/;
/** One call in a hundred restates the person's rules. That is too few to move a median. */
const NOTHING_OR_RULES = /^$|the user's rules still hold/;
const BRIEFING = /<briefing>.*In progress: T-/s;

const shell = { tool_name: 'Bash', tool_use_id: 'call', tool_input: { command: 'grep -rn limit src | head -20' } };
const shellResult = { tool_response: { stdout: 'src/kiosk/loans.js:1:export const limit = 500;', stderr: '' } };
const editOf = ({ cwd }) => ({
  tool_name: 'Edit',
  tool_use_id: 'call',
  tool_input: { file_path: path.join(cwd, SOURCE_FILE), old_string: 'limit', new_string: 'pageLimit' },
});

const running = (command) => ({ ...shell, tool_input: { command } });
const chainOf = (length) => Array.from({ length }, (_, number) => `git add src/file-${number}.js`).join(' && ');

const brief = ({ hook }) => hook('SessionStart', { source: 'compact' });
const search = ({ carryover }) => carryover('search', 'receipts');
const list = ({ carryover }) => carryover('ticket', 'list');

/** An open ticket, finished in one round and reopened in the next. */
const changing = ({ tickets }) => tickets - 2;
const idOf = (number) => `T-${String(number).padStart(3, '0')}`;

function changeStatus(project) {
  project.isFinished = !project.isFinished;
  return project.carryover('ticket', project.isFinished ? 'done' : 'reopen', idOf(changing(project)));
}

/** As in an editor, so that no command of ours has seen the new text. */
function retitleByHand({ sessionFolder, tickets }, round) {
  const file = path.join(sessionFolder, 'TICKETS.md');
  const line = new RegExp(`(?<=${idOf(tickets - 1)} ).*`);
  fs.writeFileSync(file, fs.readFileSync(file, 'utf8').replace(line, `Renew a loan, take ${round}`));
}

function runGateFirst(project, round) {
  if (round === 0) project.carryover('plan', 'set', '--gate', 'test=node -e 0');
  if (round === 0) project.carryover('gate', 'run');
  changeStatus(project);
}

function deleteCachesAfter(run) {
  return (project) => {
    run?.(project);
    project.deleteCaches();
  };
}

/** In phases: the rounds of one are interleaved, and the first runs on a store that nobody is changing. */
export const PHASES = [
  [
    { name: 'hook before a shell command', run: ({ hook }) => hook('PreToolUse', shell) },
    { name: 'hook after a shell command', run: ({ hook }) => hook('PostToolUse', { ...shell, ...shellResult }) },
    {
      name: 'hook after a script',
      prepare: ({ hook }) => hook('PreToolUse', running('npm run build')),
      run: ({ hook }) => hook('PostToolUse', { ...running('npm run build'), tool_response: { stdout: 'Built.' } }),
    },
    { name: 'hook before an edit', run: (project) => project.hook('PreToolUse', editOf(project)) },
    {
      name: 'hook after an edit',
      prepare: editSource,
      run: (project) => project.hook('PostToolUse', { ...editOf(project), tool_response: {} }),
    },
  ].map((work) => ({ ...work, target: 'quiet', expect: NOTHING_OR_RULES })),
  [
    {
      name: 'hook in another project, with no store',
      target: 'elsewhere',
      run: ({ hook, elsewhere }) => hook('PreToolUse', { ...shell, session_id: 'other', cwd: elsewhere }),
      expect: NOTHING,
    },
    // Ten times the commands may cost no more than ten times the time.
    ...[200, 2000].map((length) => ({
      name: `hook before ${length.toLocaleString('en')} chained commands`,
      run: ({ hook }) => hook('PreToolUse', running(chainOf(length))),
      expect: NOTHING,
    })),
  ],
  [
    { name: 'briefing after a command', target: 'briefing', prepare: changeStatus, run: brief, expect: BRIEFING },
    {
      name: 'briefing after an edit by hand',
      target: 'briefing',
      prepare: retitleByHand,
      run: brief,
      expect: BRIEFING,
    },
    {
      name: 'hook that tells of a change',
      prepare: changeStatus,
      run: ({ hook }) => hook('PreToolUse', shell),
      expect: /has just changed this session/,
    },
    {
      name: 'hook that refreshes the handoff',
      prepare: changeStatus,
      run: ({ hook }) => hook('PreCompact', { trigger: 'auto' }),
      expect: NOTHING,
    },
  ],
  [
    {
      name: 'briefing once a gate has run',
      against: GIT_AND_NODE,
      prepare: runGateFirst,
      run: brief,
      expect: /test: passed/,
    },
  ],
  [
    {
      name: 'list',
      run: list,
      expect: /T-100 /,
      peer: (backlog) => backlog('task', 'list', '--plain'),
      peerExpect: /TASK-100 /,
    },
    {
      name: 'add',
      run: ({ carryover }) => carryover('ticket', 'add', 'Print a loan slip'),
      expect: /^T-\d+ Print/,
      peer: (backlog) => backlog('task', 'create', 'Print a loan slip', '--plain'),
      peerExpect: /TASK-\d+ - Print/,
    },
    {
      name: 'change status',
      run: changeStatus,
      expect: /: (?:done|todo)$/m,
      peer: (backlog, project, round) =>
        backlog('task', 'edit', `${changing(project)}`, '--status', round % 2 ? 'To Do' : 'Done', '--plain'),
      peerExpect: /Status: .*(?:Done|To Do)/,
    },
    {
      name: 'search',
      run: search,
      expect: /receipts/,
      peer: (backlog) => backlog('search', 'receipts', '--limit', '20', '--plain'),
      peerExpect: /receipts/,
    },
  ].map((work) => ({ ...work, target: 'command' })),
  [
    {
      name: 'no caches: hook',
      prepare: deleteCachesAfter(brief),
      run: ({ hook }) => hook('PreToolUse', shell),
      expect: NOTHING,
    },
    { name: 'no caches: briefing', prepare: deleteCachesAfter(), run: brief, expect: BRIEFING },
    { name: 'no caches: list', prepare: deleteCachesAfter(), run: list, expect: /T-100 / },
    { name: 'no caches: search', prepare: deleteCachesAfter(), run: search, expect: /receipts/ },
  ],
];

const commit = ({ hook }) => hook('PreToolUse', running('git commit -am "Renew loans"'));

function editSource({ cwd }, round) {
  fs.writeFileSync(path.join(cwd, SOURCE_FILE), `export const limit = ${round};\n`);
}

/** For a large repository whose gate has passed, with a few files not yet committed. */
export const REPOSITORY_PHASES = [
  [
    { name: 'commit guard', run: commit, expect: NOTHING },
    { name: 'briefing once a gate has run', run: brief, expect: /test: passed/ },
  ],
  [
    { name: 'commit guard after an edit', prepare: editSource, run: commit, expect: /loans\.js changed/ },
    { name: 'briefing after an edit', prepare: editSource, run: brief, expect: /loans\.js changed/ },
  ],
].map((phase) => phase.map((work) => ({ ...work, target: 'gates', against: GIT_AND_NODE })));
