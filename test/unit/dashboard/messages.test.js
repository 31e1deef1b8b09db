import { expect, test } from 'vitest';
import { readMessage } from '../../../src/protocol/toHost';

const asking = (request) => ({ type: 'request', id: 1, place: { project: 'p', session: 's' }, request });

test.each([
  { kind: 'action', name: 'ticket done', input: { id: 'T-1' } },
  { kind: 'openLink', url: 'https://example.com/a?b=c' },
  { kind: 'command', name: 'carryover.startAgentSession', ticket: 'T-1' },
])('a request to $kind is read as it was sent', (request) => {
  expect(readMessage(asking(request))).toEqual(asking(request));
});

test.each([
  ['nothing', undefined],
  ['an unknown type', { type: 'run' }],
  ['a command: link', asking({ kind: 'openLink', url: 'command:workbench.action.closeWindow' })],
  ['a javascript: link', asking({ kind: 'openLink', url: 'javascript:void 0' })],
  ['a file: link', asking({ kind: 'openLink', url: 'file:///a' })],
  ['a command that is not listed', asking({ kind: 'command', name: 'workbench.action.closeWindow' })],
  ['line 0', asking({ kind: 'openFile', file: 'a.md', line: 0 })],
])('a message with %s is refused', (_, message) => {
  expect(() => readMessage(message)).toThrow('not valid');
});
