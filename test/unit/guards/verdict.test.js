import { describe, expect, test } from 'vitest';
import { decide } from '../../../src/core/guards/verdict';
import { shell, write } from '../../support/hooks.js';
import { conversationInProcess, projectInProcess } from '../../support/inProcess.js';

const once = { mark: 'once', mode: 'once' };
const always = { mark: 'always', mode: 'always' };
const minor = { mark: 'minor', mode: 'once', minor: true };

test.each([
  ['nothing found passes', [], [], 'pass', []],
  ['a guard that is off passes', [{ mark: 'off', mode: 'off' }], [], 'pass', []],
  ['a first finding stops', [once], [], 'stop', [once]],
  ['its repeat passes as an override', [once], ['once'], 'override', [once]],
  ['a repeat that something else stops is no override', [once, always], ['once', 'always'], 'stop', [always]],
  ['a minor finding gives way to another', [minor, once], [], 'stop', [once]],
  ['a minor finding stops by itself', [minor, once], ['once'], 'stop', [minor]],
])('%s', (_, found, stopped, outcome, findings) => {
  expect(decide(found, (mark) => stopped.includes(mark))).toEqual({ outcome, findings });
});

describe('a call that goes against a decision and a gate', () => {
  async function guarded() {
    const project = await projectInProcess({ 'a.js': '' }, { git: true });
    await project.act('plan set', { gate: ['test=true'] });
    await project.act('decision add', { title: 'Use JWT', avoid: ['express-session'] });
    const agent = conversationInProcess(project);
    await agent.start();
    const overrides = async () => (await project.act('activity')).entries.filter(({ type }) => type === 'override');
    return { project, agent, overrides };
  }

  test('is an override only once it goes through', async () => {
    const { project, agent, overrides } = await guarded();
    const both = shell('npm i express-session && git commit -am x');
    const first = (await agent.before(both)).block;
    expect(first).toMatch(/against a decision[^]*gates have not passed[^]*will be stopped again\.$/);
    expect(first).not.toContain('it will go through');
    expect((await agent.before(both)).block).toContain('gates have not passed');
    expect(await overrides()).toEqual([]);
    expect((await project.act('inbox list')).items).toEqual([]);

    expect(await agent.before(shell('npm i express-session'))).toEqual({});
    expect(await overrides()).toMatchObject([{ guard: 'decision', record: 'D-001' }]);
  });

  test('is stopped by the gate alone where a stop cannot be remembered', async () => {
    const { project } = await guarded();
    project.write('store/.carryover/state/version', '99\n');
    const agent = conversationInProcess(project, { onFault: () => {} });
    expect((await agent.before(shell('npm i express-session'))).block).toBeUndefined();
    expect((await agent.before(shell('git commit -am x'))).block).toContain('gates have not passed');
  });
});

test('a call that is stopped claims no ticket, and one that goes through does', async () => {
  const project = await projectInProcess();
  await project.act('plan set', { forbid: ['db/**'] });
  const agent = conversationInProcess(project);
  await agent.start();
  await project.act('ticket add', { title: 'Rotate tokens', start: true });
  const claimed = async () => (await project.act('conversation list')).conversations[0].ticket;
  expect((await agent.before(write('db/schema.sql', 'x'))).block).toContain('The plan forbids');
  expect(await claimed()).toBeUndefined();
  expect((await agent.before(write('src/a.js', 'x'))).block).toBeUndefined();
  expect(await claimed()).toBe('T-001');
});
