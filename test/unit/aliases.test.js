import { parse } from 'shell-quote';
import { expect, test } from 'vitest';
import { ACTIONS } from '../../src/actions';
import { callsOf } from '../../src/actions/aliases';
import { parseCommandLine, usageFault } from '../../src/cli/arguments';
import { allHelp, helpFor } from '../../src/cli/help';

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
])('"%s" is refused', (line, fault) => {
  expect(read(line).fault).toMatch(fault);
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
  expect(names).toContain('ticket drop');
  expect(read('help --all')).toMatchObject({ help: true, all: true, fault: undefined });
  for (const { name } of ACTIONS.filter((action) => action.name !== 'merge-driver run'))
    expect(allHelp()).toMatch(new RegExp(`^  ${name.replace(' ', ' .*')}`, 'm'));
});

test("another name stays under its action's noun, names nothing else, and is in no help page", () => {
  const others = ACTIONS.flatMap((action) => (action.aliases?.names ?? []).map((name) => [name, action.name]));
  const names = [...ACTIONS.map(({ name }) => name), ...others.map(([name]) => name)];
  expect(new Set(names).size).toBe(names.length);
  for (const [name, own] of others) expect(name.split(' ')[0]).toBe(own.split(' ')[0]);
  expect(helpFor('ticket') + helpFor('ticket edit')).not.toMatch(/ticket close|--status/);
});
