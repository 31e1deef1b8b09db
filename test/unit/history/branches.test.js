import fs from 'node:fs';
import { format } from 'prettier';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { isHandWritten } from '../../../src/core/documents/handoff';
import { shortHash } from '../../../src/core/text';
import { mergeSpecial } from '../../../src/session/merge/special';
import { conversationInProcess, projectInProcess } from '../../support/inProcess.js';
import { commit, committedProject } from './project.js';

const HANDOFF = 'store/login/handoff.md';

const compact = (project) => conversationInProcess(project).send('PreCompact', { trigger: 'auto' });
const dirt = (project) => project.git('status', '--porcelain');
const fix = (project) => project.act('check', { fix: true });

/** `feature` and then `main` each do their work and commit it. */
async function diverge(project, work) {
  for (const [branch, checkout] of [
    ['feature', ['-b', 'feature']],
    ['main', ['main']],
  ]) {
    project.git('checkout', '-q', ...checkout);
    await work(branch);
    commit(project);
  }
}

async function trackHandoff(project) {
  await project.act('handoff');
  project.git('add', '-f', HANDOFF);
  commit(project);
}

describe('the handoff', () => {
  test('leaves a clean tree clean, and two branches that compact do not conflict', async () => {
    const project = await committedProject();
    await compact(project);
    expect({ dirt: dirt(project), text: project.read(HANDOFF) }).toEqual({
      dirt: '',
      text: expect.stringContaining('T-001'),
    });
    await diverge(project, async (branch) => {
      await (branch === 'main'
        ? project.act('ticket add', { title: 'Logout' })
        : project.act('failure add', { title: 'Polling', why: 'Slow' }));
      await compact(project);
    });
    project.git('merge', '--no-edit', 'feature');
    expect(project.git('ls-files', 'store')).not.toContain('handoff');
  });

  test('that git tracks is written by the command, and never by a hook', async () => {
    const project = await committedProject();
    await trackHandoff(project);
    await project.act('ticket add', { title: 'Logout' });
    commit(project);
    await compact(project);
    expect(dirt(project)).toBe('');
    expect(project.read('store/login/handoff.generated.md')).toContain('Logout');
    expect(await project.act('handoff')).toMatchObject({ file: HANDOFF, written: true });
    expect(fs.existsSync(project.path('store/login/handoff.generated.md'))).toBe(false);
  });

  test("goes to temps where the session's .gitignore is the person's", async () => {
    const project = await committedProject({ 'store/login/.gitignore': '*.bak\n' });
    await compact(project);
    expect({ dirt: dirt(project), text: project.read('store/login/temps/handoff.md') }).toEqual({
      dirt: '',
      text: expect.stringContaining('T-001'),
    });
  });

  test('that is written by hand can be committed', async () => {
    const project = await committedProject();
    await compact(project);
    project.write(HANDOFF, '## Next\n\n- Ask Mina\n');
    await compact(project);
    expect(dirt(project)).toBe(`?? ${HANDOFF}\n`);
  });

  test('with conflict markers is a problem that check mends, and is never briefed', async () => {
    const project = await committedProject();
    await trackHandoff(project);
    await diverge(project, async (branch) => {
      await project.act(branch === 'main' ? 'ticket add' : 'decision add', { title: `On ${branch}` });
      await project.act('handoff');
    });
    expect(() => project.git('merge', 'feature')).toThrow();
    project.write('store/login/notes/idea.md', '<<<<<<< HEAD\na\n=======\nb\n>>>>>>> feature\n');
    expect((await project.act('check')).problems.map(({ file }) => file)).toEqual([
      HANDOFF,
      'store/login/notes/idea.md',
    ]);
    expect((await project.act('brief')).text).not.toContain('written by hand');
    await fix(project);
    expect(isHandWritten(project.read(HANDOFF))).toBe(false);
  });

  test.each([
    ['this format', (text) => text],
    [
      'format version 1',
      (text) => text.replace(/(handoff 1 )\w+/, `$1${shortHash(text.slice(text.indexOf('\n')).trim())}`),
    ],
  ])('of %s is no hand edit once formatted, and is one once a word changes', async (_, stored) => {
    const project = await projectInProcess();
    await project.act('ticket add', {
      title: `Move __init__.py and *.log to https://example.com/a_b ${'so that it is long '.repeat(8)}`,
    });
    await project.act('handoff');
    const text = stored(project.read(HANDOFF));
    const formatted = await format(text, { parser: 'markdown', proseWrap: 'always' });
    expect(formatted).not.toBe(text);
    const versions = [
      text,
      formatted,
      formatted.replaceAll('\n', '\r\n'),
      formatted.replace('JWT', 'OAuth'),
      `${formatted}\n<!-- mine -->\n`,
    ];
    expect(versions.map(isHandWritten)).toEqual([false, false, false, true, true]);
  });
});

describe('an automatic log', () => {
  async function workAndCompact(project, title) {
    const claude = conversationInProcess(project);
    await claude.start();
    await claude.act('failure add', { title, why: 'Slow' });
    commit(project);
    await claude.send('PreCompact', { trigger: 'auto' });
  }

  test('of a committed session is read here, and neither dirties the tree nor conflicts', async () => {
    const project = await committedProject();
    await project.act('wrap', { did: ['Began'] });
    for (const title of ['Polling', 'Long polling']) {
      await workAndCompact(project, title);
      expect(dirt(project)).toBe('');
    }
    expect(
      project
        .reader()
        .logs()
        .logs.map(({ captured }) => captured),
    ).toEqual(['compaction', 'compaction', undefined]);
    await project.act('wrap', { did: ['Ended'] });
    expect(dirt(project)).toMatch(/^ M store\/login\/logs\/INDEX.md\n\?\? store\/login\/logs\/\S+\n$/m);
  });

  test('is written where no log has been before', async () => {
    const project = await committedProject();
    await workAndCompact(project, 'Polling');
    expect([dirt(project), project.reader().logs().logs.length]).toEqual(['', 1]);
  });
});

describe('logs of one minute', () => {
  test('on two branches both stay', async () => {
    vi.useFakeTimers({ toFake: ['Date'] });
    onTestFinished(() => vi.useRealTimers());
    const project = await committedProject();
    await diverge(project, (branch) => project.act('wrap', { did: [`Worked on ${branch}`] }));
    expect(() => project.git('merge', 'feature')).toThrow();
    expect((await fix(project)).problems).toEqual([]);
    expect(
      project
        .reader()
        .logs()
        .logs.map(({ did }) => did[0])
        .sort(),
    ).toEqual(['Worked on feature', 'Worked on main']);
  });

  test('from two clones are merged into one file', () => {
    const log = (did) => `---\nsession: login\n---\n# 2026-03-04 14:20 — ${did}\n\n## What I did\n\n- ${did}\n`;
    expect(mergeSpecial('logs/2026-03-04_1420.md', { base: '', ours: log('A'), theirs: log('B') })).toMatchObject({
      text: `${log('A')}\n# 2026-03-04 14:20 — B\n\n## What I did\n\n- B\n`,
      conflicts: 0,
    });
  });
});

describe('check --fix at each stop of a rebase', () => {
  const ticket = (project, name) => project.act('ticket add', { title: name });
  const STEPS = {
    ticket,
    waiter: (project, name) => project.act('ticket add', { title: `After ${name}`, after: ['T-002'] }),
    failure: (project, name) => project.act('failure add', { title: `Rushed ${name}`, why: 'Slow', ticket: ['T-002'] }),
    decision: (project, name) => project.act('decision add', { title: `Rule for ${name}`, ticket: ['T-002'] }),
  };

  test.each([
    ['ticket+waiter+failure+decision'],
    ['ticket failure'],
    ['ticket decision waiter'],
    ['ticket+failure decision'],
    ['ticket waiter+failure'],
  ])('leaves every reference right, for the commits "%s"', async (commits) => {
    const project = await committedProject();
    await diverge(project, async (branch) => {
      for (const [at, steps] of commits.split(' ').entries()) {
        if (at > 0) commit(project);
        for (const step of steps.split('+')) await STEPS[step](project, branch);
      }
    });
    for (let words = ['main', 'feature']; ; words = ['--continue']) {
      try {
        project.git('-c', 'core.editor=true', 'rebase', ...words);
        break;
      } catch {
        await fix(project);
        expect(project.git('diff')).not.toContain('<<<<<<<');
        project.git('add', '-A');
      }
    }
    expect(await fix(project)).toMatchObject({ problems: [], notes: [] });
    const { tickets, decisions, failures } = await project.act('show');
    const meant = [...tickets, ...decisions, ...failures].flatMap(({ title, after, tickets: linked }) =>
      (after ?? linked ?? []).map((id) => [title.split(' ').at(-1), tickets.find((each) => each.id === id).title]),
    );
    expect(meant).toHaveLength(2 * (commits.split(/[ +]/).length - 1));
    expect(meant.filter(([wanted, got]) => wanted !== got)).toEqual([]);
  });
});
