import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { findAction } from '../../../src/actions';
import { conversationInProcess, projectInProcess } from '../../support/inProcess.js';

async function afterSaying(prompt = 'Build the login page. Do not add any packages, ok?') {
  const project = await projectInProcess();
  const agent = conversationInProcess(project);
  await agent.start();
  await agent.prompt(prompt);
  const waiting = async () => (await project.act('inbox list')).items.map(({ id }) => id).sort();
  const text = (file) => fs.readFileSync(path.join(project.root, file), 'utf8');
  return { project, agent, waiting, text };
}

const RULE = { text: 'No new dependencies', quote: 'Do not add any packages', guard: ['dependencies'] };

describe('remember', () => {
  test("files the person's decision, with their words and nothing else of the prompt", async () => {
    const { agent, waiting, text } = await afterSaying();
    const decision = await agent.act('remember', RULE);
    expect(decision).toMatchObject({ id: 'D-001', status: 'active', by: 'user', quote: 'Do not add any packages' });
    expect(findAction('remember').present(decision)).toBe(
      'D-001 No new dependencies\nThe user said: "Do not add any packages"\nIn force, and it stops: new dependencies.',
    );
    expect(text(decision.detailFile)).toContain('guard: [dependencies]\nquote: Do not add any packages\n');
    expect(text(decision.detailFile)).not.toContain('login page');
    expect(await waiting()).toEqual([]);
  });

  test.each([
    ['remember', { text: 'Use tabs' }],
    ['remember', { text: 'Use tabs', quote: 'always indent with tabs' }],
    ['decision add', { title: 'Use tabs', by: 'user' }],
  ])("%s %j is in force as the agent's own, until the person confirms it", async (action, input) => {
    const { project, agent, waiting } = await afterSaying();
    const decision = await agent.act(action, input);
    expect(decision).toMatchObject({ status: 'active', by: 'agent', note: expect.stringContaining('your own choice') });
    expect(decision.quote).toBeUndefined();
    expect(await waiting()).toEqual(['D-001']);
    expect((await agent.start('compact')).context).not.toContain('ruled by the user');
    await project.act('decision confirm', { id: 'D-001' });
    expect((await agent.start('compact')).context).toContain('Use tabs (ruled by the user)');
  });

  test.each([
    ['Always answer in Korean, please.', 'always answers in korean', 'Always answer in Korean'],
    ['좋아. 앞으로 커밋은 내가 말할 때만 해줘', '커밋은 내가 말할 때만 해', '커밋은 내가 말할 때만 해'],
    ['Never ever push to main. Now fix the build.', 'never push to main', 'Never ever push to main.'],
  ])('after %j, stores the real words for %j', async (prompt, quote, words) => {
    const { agent } = await afterSaying(prompt);
    expect(await agent.act('remember', { text: 'A rule', quote })).toMatchObject({ by: 'user', quote: words });
  });

  test('keeps a matching quote of decision add and decision edit too', async () => {
    const { agent } = await afterSaying();
    expect(await agent.act('decision add', { title: 'A', quote: RULE.quote })).toMatchObject({ quote: RULE.quote });
    await agent.act('decision add', { title: 'B' });
    const edited = await agent.act('decision edit', { id: 'D-002', by: 'user', quote: RULE.quote });
    expect(findAction('decision show').present(edited)).toMatch(/Quote: +Do not add any packages/);
  });

  test('filed again, stays one decision and gains what it lacked', async () => {
    const { project, agent } = await afterSaying();
    await agent.act('remember', { text: 'no new dependencies.', forbid: ['vendor/**'] });
    await agent.act('remember', RULE);
    expect(project.reader().decisions().records).toMatchObject([
      { by: 'user', quote: RULE.quote, forbid: ['vendor/**'], guard: ['dependencies'] },
    ]);
  });

  test('reads guards and globs as they are typed, and refuses those that could never stop anything', async () => {
    const { project } = await afterSaying();
    const forbid = [path.join(project.root, 'db', '**'), 'src\\old\\**'];
    expect(await project.act('remember', { text: 'A', guard: ['commit,Push', 'deps'], forbid })).toMatchObject({
      guard: ['commit', 'push', 'dependencies'],
      forbid: ['db/**', 'src/old/**'],
    });
    await expect(project.act('remember', { text: 'B', guard: ['deploy'] })).rejects.toThrow(
      '--guard must be one of: dependencies, commit, push',
    );
    await expect(project.act('remember', { text: 'B', forbid: ['../other/**'] })).rejects.toThrow(
      'outside the project',
    );
  });
});

describe('remember --project', () => {
  const briefingOfOther = async (project) => {
    await project.act('session new', { id: 'billing' }).catch(() => {});
    return (await project.act('brief', {}, { sessionId: 'billing' })).text;
  };

  test('by the person is a lesson at once', async () => {
    const { project, waiting } = await afterSaying();
    const { lesson } = await project.act('remember', { ...RULE, project: true });
    expect(lesson).toMatchObject({ id: 'M-001', status: 'approved', guard: ['dependencies'] });
    expect(await waiting()).toEqual([]);
    expect(await briefingOfOther(project)).toContain('M-001 No new dependencies');
  });

  test('by an agent waits for one click, with only the check for private data', async () => {
    const { project, agent, waiting } = await afterSaying();
    const { lesson } = await agent.act('remember', { ...RULE, project: true });
    expect(lesson).toMatchObject({ status: 'proposed', checks: [{ name: 'private', answer: 'yes' }] });
    expect(findAction('memory show').present(lesson)).toContain('will be committed');
    expect(await waiting()).toEqual(['M-001']);
    expect(await briefingOfOther(project)).not.toContain('No new dependencies');
    await project.act('memory approve', { id: 'M-001' });
    expect(await briefingOfOther(project)).toContain('M-001 No new dependencies');
  });

  test('by an agent changes no approved lesson, and revives no rejected one', async () => {
    const { project, agent } = await afterSaying();
    await project.act('remember', { text: RULE.text, project: true });
    const again = async () => (await agent.act('remember', { ...RULE, project: true })).lesson;
    expect(await again()).toMatchObject({ id: 'M-002', status: 'proposed' });
    expect((await project.act('memory show', { id: 'M-001' })).guard).toBeUndefined();
    await project.act('memory reject', { id: 'M-002' });
    expect(await again()).toMatchObject({ id: 'M-002', status: 'rejected' });
  });
});

describe("an agent's own limits", () => {
  const guardsInForce = (project) =>
    project
      .reader()
      .decisions()
      .records.flatMap(({ status, guard = [] }) => (status === 'active' ? guard : []));

  describe.each([RULE.quote, undefined])('filed with the quote %s', (quote) => {
    test.each([
      ['decision edit', { id: 'D-001', guard: [''] }],
      ['decision edit', { id: 'D-001', guard: ['push'], quote: RULE.quote }],
      ['decision add', { title: 'Any package will do', supersedes: ['D-001'], quote: RULE.quote }],
      ['remember', { text: 'Any package will do', supersedes: ['D-001'], quote: RULE.quote }],
    ])('are not widened by %s %j until the person confirms', async (action, input) => {
      const { project, agent } = await afterSaying();
      await agent.act('remember', { ...RULE, quote });
      expect(await agent.act(action, input)).toMatchObject({ id: 'D-002', status: 'proposed' });
      expect(guardsInForce(project)).toEqual(['dependencies']);
      await project.act('decision confirm', { id: 'D-002' });
      expect(guardsInForce(project)).not.toContain('dependencies');
    });
  });

  test('are not widened by making another decision supersede them, and can be narrowed', async () => {
    const { project, agent } = await afterSaying();
    await agent.act('remember', { ...RULE, quote: undefined });
    await agent.act('decision add', { title: 'Other' });
    await expect(agent.act('decision edit', { id: 'D-002', supersedes: ['D-001'] })).rejects.toThrow('only the user');
    await agent.act('decision edit', { id: 'D-001', guard: ['dependencies', 'push'] });
    expect(guardsInForce(project)).toEqual(['dependencies', 'push']);
  });
});
