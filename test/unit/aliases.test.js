import { parse } from 'shell-quote';
import { expect, test } from 'vitest';
import { ACTIONS } from '../../src/actions';
import { callsOf } from '../../src/actions/aliases';
import { SHORTHANDS, USUAL_GUESSES } from '../../src/actions/guesses';
import { setupPlace } from '../../src/actions/setup';
import { parseCommandLine } from '../../src/cli/arguments';
import { allHelp, helpFor } from '../../src/cli/help';
import { usageFault } from '../../src/cli/usage';
import { ruleForms } from '../../src/core/briefing/rules';

const read = (line) => parseCommandLine(parse(line).map((word) => word.pattern ?? word));

test.each([
  ['ticket create Login --description "By JWT"', 'ticket add', { title: 'Login', body: 'By JWT' }],
  ['task new --title Login --criteria 401 -C .', 'ticket add', { title: 'Login', criterion: ['401'] }],
  [
    'ticket add Login --files a.js src/** --depends-on 1,2',
    'ticket add',
    { title: 'Login', path: ['a.js', 'src/**'], after: ['1', '2'] },
  ],
  ['ticket add --path a.js Login', 'ticket add', { title: 'Login', path: ['a.js'] }],
  ['ticket add -r', 'ticket add', { title: '-r' }],
  ['tickets --ready', 'ticket list', { ready: true }],
  ['tickets ls', 'ticket list', {}],
  ['ticket done T-3 T-4', 'ticket done', { id: 'T-3' }, { id: 'T-4' }],
  ['ticket done 3 4 --start 5', 'ticket done', { id: '3' }, { id: '4', next: '5' }],
  ['ticket done 3,4', 'ticket done', { id: '3' }, { id: '4' }],
  ['ticket block T-3 T-4', 'ticket block', { id: 'T-3', reason: 'T-4' }],
  ['ticket block 3 4 --reason API', 'ticket block', { id: '3', reason: 'API' }, { id: '4', reason: 'API' }],
  ['ticket block --id 3 "no API"', 'ticket block', { id: '3', reason: 'no API' }],
  ['ticket block 3 -m "no API"', 'ticket block', { id: '3', reason: 'no API' }],
  ['ticket check 3 1', 'ticket check', { id: '3', number: 1 }],
  ['failure resolve F-1 T-4', 'failure resolve', { id: 'F-1', note: 'T-4' }],
  [
    'failure log Cache --reason stale --cmd "make x"',
    'failure add',
    { title: 'Cache', why: 'stale', command: ['make x'] },
  ],
  ['decision record JWT --rationale stateless', 'decision add', { title: 'JWT', why: 'stateless' }],
  ['session create login', 'session new', { id: 'login' }],
  ['steps', 'steps', {}],
  ['ticket close T-3', 'ticket done', { id: 'T-3' }],
  [
    'ticket cancel 3 4 "out of scope"',
    'ticket drop',
    { id: '3', reason: 'out of scope' },
    { id: '4', reason: 'out of scope' },
  ],
  ['ticket add "Log in" Logout --start', 'ticket add', { title: 'Log in', start: true }, { title: 'Logout' }],
  ['ticket update 3 --status done', 'ticket edit', { id: '3', status: 'done' }],
  ['ticket status 3 done', 'ticket edit', { id: '3', status: 'done' }],
  ['failure add Cache "it goes stale"', 'failure add', { title: 'Cache', why: 'it goes stale' }],
  ['memory add "Money is in cents"', 'memory propose', { text: 'Money is in cents' }],
  ['progress add "Moved the holds"', 'progress add', { note: ['Moved the holds'] }],
  ['progress "Moved the holds" --next Renewals', 'progress add', { note: ['Moved the holds'], next: ['Renewals'] }],
  ['progress --next Renewals', 'progress add', { next: ['Renewals'] }],
  ['progress add -m Moved', 'progress add', { note: ['Moved'] }],
  ['ticket add -t "Log in" -d Soon', 'ticket add', { title: 'Log in', body: 'Soon' }],
  ['ticket add Login --path a.js,src/**', 'ticket add', { title: 'Login', path: ['a.js', 'src/**'] }],
  ['ticket add Login --path "src/{a.js,b.js}"', 'ticket add', { title: 'Login', path: ['src/{a.js,b.js}'] }],
  ['-C web done 3', 'ticket done', { id: '3' }],
  ['ticket T-3 done', 'ticket done', { id: 'T-3' }],
  ['ticket 3 --json', 'ticket show', { id: '3' }],
  ['show d-2', 'decision show', { id: 'd-2' }],
  ['ticket next', 'ticket list', { ready: true }],
  ['ticket list --status "In progress"', 'ticket list', { status: 'doing' }],
  ['ticket list --blocked', 'ticket list', { status: 'blocked' }],
  ['ticket list --status open', 'ticket list', {}],
  ['decisions --all', 'decision list', {}],
  ['decide JWT --by human', 'decision add', { title: 'JWT', by: 'user' }],
  ['decision "Use JWT" "No shared store"', 'decision add', { title: 'Use JWT', why: 'No shared store' }],
  ['decision supersede D-1 Cookies', 'decision add', { title: 'Cookies', supersedes: ['D-1'] }],
  ['failure repeat 1', 'failure again', { id: '1' }],
  ['failure close 1 --reason upgraded', 'failure resolve', { id: '1', note: 'upgraded' }],
  [
    'ref add --url a.md --summary Rotate --usage Login',
    'reference add',
    { source: 'a.md', takeaway: ['Rotate'], use: ['Login'] },
  ],
  ['lesson save Cents', 'memory propose', { text: 'Cents' }],
  ['pin api.json "Our types"', 'pin', { path: 'api.json', reason: 'Our types' }],
  ['hypothesis drop "Not the cache"', 'hypothesis discard', { why: 'Not the cache' }],
  ['wrap up --done Login --learned Proxy', 'wrap', { did: ['Login'], discovered: ['Proxy'] }],
  ['session new login "Move to JWT"', 'session new', { id: 'login', goal: 'Move to JWT' }],
  ['session switch login', 'use', { id: 'login' }],
  ['find refresh token', 'search', { text: 'refresh token' }],
  ['remember "Use pnpm" "always pnpm"', 'remember', { text: 'Use pnpm', quote: 'always pnpm' }],
  ['ticket add Login --status in_progress', 'ticket add', { title: 'Login', status: 'doing' }],
  ['gate status', 'gate check', {}],
  ['ticket mark 3 done', 'ticket edit', { id: '3', status: 'done' }],
  ['ticket move 3 in-progress', 'ticket edit', { id: '3', status: 'doing' }],
  ['ticket move 3 --above 1', 'ticket move', { id: '3', above: '1' }],
  ['ticket status', 'ticket list', {}],
  ['ticket status 3', 'ticket show', { id: '3' }],
  ['ticket log T-3 "Half way"', 'ticket note', { id: 'T-3', text: 'Half way' }],
  [
    'ticket add 로그인 "메일로 로그인한다." --start',
    'ticket add',
    { title: '로그인', body: '메일로 로그인한다.', start: true },
  ],
  [
    'ticket add "CSV export" "Write one row for each todo, with a header, and quote fields that hold commas"',
    'ticket add',
    { title: 'CSV export', body: 'Write one row for each todo, with a header, and quote fields that hold commas' },
  ],
  ['ticket add "Log in." "Log out."', 'ticket add', { title: 'Log in.' }, { title: 'Log out.' }],
  ['decision add JWT --consequences "No logout"', 'decision add', { title: 'JWT', impact: 'No logout' }],
  ['remember "Use pnpm" --by user', 'remember', { text: 'Use pnpm', by: 'user' }],
  ['session status', 'status', {}],
  ['ticket add Login -p 1', 'ticket add', { title: 'Login', priority: ['1'] }],
  ['ticket add Login -p src', 'ticket add', { title: 'Login', path: ['src'] }],
  ['ticket rename 2 done', 'ticket edit', { id: '2', title: 'done' }],
  ['ticket rename 2 --title Login', 'ticket edit', { id: '2', title: 'Login' }],
  ['decision rename D-2 "Use JWT"', 'decision edit', { id: 'D-2', title: 'Use JWT' }],
  ['decision add ky --instead-of axios', 'decision add', { title: 'ky', alternatives: 'axios' }],
  ['failure add Seed --error refused', 'failure add', { title: 'Seed', why: 'refused' }],
  [
    'failure add --tried Seed --why slow --lesson Batch',
    'failure add',
    { title: 'Seed', why: 'slow', instead: 'Batch' },
  ],
  ['goal "Add login"', 'plan set', { goal: 'Add login' }],
])('"%s" is understood', (line, name, ...calls) => {
  const { action, input, fault } = read(line);
  expect([fault, action.name, ...callsOf(action, input)]).toEqual([undefined, name, ...calls]);
});

test.each([
  ['ticket add fix the bug', '"the" is one argument too many'],
  ['decision add use JWT', '"JWT" is one argument too many'],
  ['ticket add Login -x 1', 'There is no flag -x.'],
  ['ticket add Login --body a --description b', '--description is given twice.'],
  ['tickets frobnicate', /^There is no command "ticket frobnicate"\.$/],
  ['ticket dne 1', 'Closest: ticket done.'],
  ['ticket add T-3 "Log in"', '"T-3" is no title.'],
  ['ticket "done T-3"', 'There is no command'],
  ['ticket T-3 frobnicate', 'There is no command'],
  ['decision supersede D-1 D-2', 'There is no command'],
  ['decision edit D-1 "Use JWT"', 'one argument too many'],
  ['goal show', 'There is no command'],
  ['remember --list', 'There is no flag --list.'],
  ['session new my work', 'one argument too many'],
])('"%s" is refused', (line, fault) => {
  expect(read(line).fault).toMatch(fault);
});

test.each([...SHORTHANDS].filter(([, long]) => long !== '--version'))(
  '"%s" hides no command, and is "%s"',
  (short, long) => {
    expect(ACTIONS.map(({ name }) => name).filter((name) => `${name} `.startsWith(`${short} `))).toEqual([]);
    expect(read(short).name).toBe(long.split(' --')[0]);
  },
);

const { preapproved } = setupPlace({ workspace: {}, env: {}, actions: ACTIONS });

test('the usual guesses name a command or ask for help, and are pre-approved once', () => {
  expect(USUAL_GUESSES.filter((guess) => !read(guess).action && !read(guess).help)).toEqual([]);
  expect(preapproved.filter((name) => USUAL_GUESSES.includes(name))).toEqual(USUAL_GUESSES);
});

test('no words after a pre-approved beginning run a privileged action', () => {
  const endings = ACTIONS.filter(({ effect }) => effect === 'privileged').map(({ name }) => name.split(' '));
  const tails = new Set(endings.flatMap((words) => [words.join(' '), words.at(-1), `T-1 ${words.at(-1)}`]));
  const runsPrivileged = ({ action, help }) => action?.effect === 'privileged' && !help;
  const lines = preapproved.flatMap((name) => [...tails, 'rm 1', '--goal x'].map((tail) => `${name} ${tail}`));
  expect(lines.filter((line) => runsPrivileged(parseCommandLine(line.split(' '))))).toEqual([]);
});

test("an unknown verb is answered with the usage of each of the noun's commands", () => {
  expect(usageFault('ticket', '').next).toMatch(
    /^Usage: carryover ticket add TITLE[^]* carryover ticket block ID REASON/,
  );
});

test('the first help screen fits 30 lines and names only real commands, and --all has the rest', () => {
  const lines = helpFor('').split('\n');
  expect(lines.length).toBeLessThanOrEqual(30);
  const names = lines.flatMap((line) => {
    const [, first, second = ''] = /^ {2}(?:[A-Z]\w+)? +([a-z|]+)(?: ([a-z|]+))?/.exec(line) ?? [];
    return first?.split('|').flatMap((noun) => second.split('|').map((verb) => `${noun} ${verb}`.trim())) ?? [];
  });
  expect(ACTIONS.map(({ name }) => name)).toEqual(expect.arrayContaining([...names]));
  expect(names).toEqual(expect.arrayContaining(['ticket drop', 'status', 'remember', 'restore', 'run']));
  expect(read('help --all')).toMatchObject({ help: true, all: true, fault: undefined });
  for (const { name } of ACTIONS.filter((action) => action.name !== 'merge-driver run'))
    expect(allHelp()).toMatch(new RegExp(`^  ${name.replace(' ', ' .*')}`, 'm'));
});

test("another name stays under its action's noun, names nothing else, and is in no help page", () => {
  const others = ACTIONS.flatMap((action) => (action.aliases?.names ?? []).map((name) => [name, action.name]));
  const names = [...ACTIONS.map(({ name }) => name), ...others.map(([name]) => name)];
  expect(new Set(names).size).toBe(names.length);
  for (const [name, own] of others) expect(name.split(' ')[0]).toBe(own.split(' ')[0]);
  expect(helpFor('ticket') + helpFor('ticket edit')).not.toMatch(/ticket close|--status|--priority/);
});

test('the briefing teaches how to record in about 700 bytes, with commands that exist', () => {
  const [full] = ruleForms('/home/someone/.carryover/bin/carryover', 'store/login');
  const text = full.join('\n');
  expect(Buffer.byteLength(text)).toBeLessThanOrEqual(720);
  for (const taught of ['remember "TEXT" --quote', 'ticket drop ID', '--next ID-TO-START'])
    expect(text).toContain(taught);
  for (const line of full) {
    const names = [...line.matchAll(/(?:ticket|decision|failure) \w+(?= ["I])|remember/g)].map(([name]) => name);
    const usages = names.map((name) => usageFault(name, '').next).join();
    for (const [flag] of line.matchAll(/--\w+/g)) expect(usages).toContain(flag);
  }
});
