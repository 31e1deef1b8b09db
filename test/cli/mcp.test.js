import { createInterface } from 'node:readline';
import { expect, onTestFinished, test } from 'vitest';
import { ACTIONS } from '../../src/actions';
import { listTools, toolOf, verbOf } from '../../src/mcp/tools';
import { snapshot } from '../support/cli.js';
import { conversation, projectWithSession } from '../support/hooks.js';

/** A client of no known agent. Any line on the server's stdout that is not JSON fails the test. */
async function connect(project, ...words) {
  const { child } = project.start('mcp', ...words);
  onTestFinished(() => child.kill());
  const replies = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const send = (message) => child.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);
  let id = 0;
  async function request(method, params) {
    send({ id: ++id, method, params });
    return JSON.parse((await replies.next()).value).result;
  }
  const clientInfo = { name: 'another-editor', version: '1' };
  await request('initialize', { protocolVersion: '2025-06-18', capabilities: {}, clientInfo });
  send({ method: 'notifications/initialized' });
  async function call(name, action, input, beside) {
    const { content, isError } = await request('tools/call', { name, arguments: { action, input, ...beside } });
    return isError ? { error: content[0].text } : content[0].text;
  }
  return { request, call };
}

const sizeOf = (value) => Buffer.byteLength(JSON.stringify(value));
const offered = ACTIONS.filter(({ effect }) => effect !== 'privileged');

test('eight tools in 4 KB reach every action that reads or records', async () => {
  const { request, call } = await connect(projectWithSession());
  const { tools } = await request('tools/list');
  const names = ['session', 'ticket', 'decision', 'failure', 'reference', 'progress', 'more', 'help'];
  expect(tools.map(({ name }) => name)).toEqual(names);
  expect(sizeOf(tools)).toBeLessThanOrEqual(4000);
  expect(tools[2].description).toMatch(/add\{title,[^}]*why\?/);
  const listed = (await call('help')).match(/^- .*/gm);
  expect(listed.sort()).toEqual(offered.map((action) => `- ${verbOf(action)}: ${action.summary}`).sort());
  expect(await call('help', 'failure add')).toContain('- why (string, required)');
});

test('the size holds however many actions there come to be', () => {
  const many = Array.from({ length: 20 }, (_, copy) => offered.map((one) => ({ ...one, name: `${one.name}${copy}` })));
  expect(sizeOf(listTools([...offered, ...many.flat()]))).toBeLessThanOrEqual(4000);
});

test('no privileged action runs, by any tool', async () => {
  const project = projectWithSession([['ticket', 'add', 'Login']]);
  const { call } = await connect(project, '--session', 'login');
  const before = snapshot(project.scratch);
  const refusal = { error: expect.stringContaining('is not offered here') };
  for (const action of ACTIONS.filter(({ effect }) => effect === 'privileged')) {
    expect(await call(toolOf(action), verbOf(action), { id: 'T-001' }), action.name).toEqual(refusal);
    for (const tool of ['more', 'help']) expect(await call(tool, action.name), action.name).toEqual(refusal);
  }
  expect(snapshot(project.scratch)).toEqual(before);
});

test('a client takes the only session as a reader, until it records', async () => {
  const { call } = await connect(projectWithSession());
  expect(await call('session', 'brief')).toMatch(/Goal: Move login to JWT[^]*use --none/);
  expect(await call('ticket', 'add', { title: 'Endpoint' })).toMatch(/^T-001/);
  expect(await call('session', 'brief')).not.toContain('use --none');
});

test('a client is bound by no guess, records as an agent, and is heard by the others', async () => {
  const project = projectWithSession([['session', 'new', 'billing']]);
  const other = conversation(project);
  other.start();
  const { call } = await connect(project);
  expect(await call('session', 'brief')).toEqual({ error: expect.stringMatching(/no session[^]*login/) });
  expect(await call('session', 'use', { id: 'login' })).toContain('Goal: Move login to JWT');
  expect(await call('decision', 'add', { title: '단풍 키', why: 'they rotate', path: ['src/**'] })).toMatch(/^D-001/);
  expect(project.json('show', '--session', 'login').decisions).toMatchObject([
    { title: '단풍 키', by: 'agent', paths: ['src/**'] },
  ]);
  expect(other.prompt('Go on').context).toContain('단풍 키');
});

test('input is taken as models give it, and a wrong one is answered with the right form', async () => {
  const project = projectWithSession();
  const { call } = await connect(project, { env: { CARRYOVER_SESSION: 'login' } });
  expect(await call('ticket', 'add', undefined, { title: 'Beside' })).toMatch(/^T-001/);
  expect(await call('ticket', 'ticket add', '{"title":"As text","after":"T-001","start":null}')).toMatch(/^T-002/);
  expect((await call('failure', 'add', { title: 'No why' })).error).toContain('- why (string, required)');
  expect((await call('ticket', 'ad')).error).toContain('Closest: add');
  expect((await call('ticket', 'done', { id: 'T-009' })).error).toContain('No ticket T-009');
});

test('an answer is masked and bounded', async () => {
  const rows = Array.from(
    { length: 1500 },
    (_, index) => `- [ ] T-${index + 1} 열쇠 API_KEY=sk-4f9a8b7c6d5e4f3a2b1c\n`,
  );
  const project = projectWithSession([], { files: { 'store/login/TICKETS.md': rows.join('') } });
  const { call } = await connect(project, '--session', 'login');
  const answer = await call('ticket', 'list');
  expect(answer).toMatch(/API_KEY=\[masked\][^]*\[Cut here/);
  expect(answer).not.toMatch(/sk-4f|\uFFFD/);
  expect(Buffer.byteLength(answer)).toBeLessThan(25_000);
});
