import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { askAboutStore } from '../../../src/cli/storeChoice';
import { settleStore } from '../../../src/session/place';
import { isPaused } from '../../../src/store/state/checkout';
import { PERSON } from '../../../src/store/state/conversations';
import { createProject, snapshot } from '../../support/cli.js';
import { conversationInProcess, projectInProcess, workspaceOf } from '../../support/inProcess.js';
import { commit, committedProject } from './project.js';

const WEB_APP = {
  'store/index.js': 'export {};\n',
  'store/modules/user.js': 'export {};\n',
  'store/README.md': '# Ours\n',
};

/** Gives the questions that a terminal put. */
async function inTerminal(project, name, answers, input = {}) {
  const asked = [];
  const person = { confirm: async (question) => answers[asked.push(question) - 1] };
  await askAboutStore(name, input, { workspace: workspaceOf(project), caller: PERSON, host: { person } });
  return asked;
}

describe('in a terminal', () => {
  test.each([
    ['setup', true, {}],
    ['session new', false, { '.gitignore': '/store/\n' }],
  ])('%s asks once whether to commit the store', async (name, answer, files) => {
    const project = createProject({}, { git: true });
    expect(await inTerminal(project, 'setup', [], { dryRun: true })).toEqual([]);
    expect(await inTerminal(project, name, [answer])).toEqual([expect.stringContaining('Commit store/')]);
    expect(await inTerminal(project, 'session new', [])).toEqual([]);
    expect(snapshot(project.root)).toEqual(files);
  });

  test('nothing is asked outside git, or where git tracks or ignores the sessions', async () => {
    const projects = [
      createProject(),
      await committedProject(),
      createProject({ '.gitignore': 'sto*\r\n' }, { git: true }),
    ];
    for (const project of projects) expect(await inTerminal(project, 'session new', [])).toEqual([]);
  });
});

describe("a project's own store/", () => {
  test('is left to it, if the person takes the folder that is offered', async () => {
    const project = createProject(
      { ...WEB_APP, '.carryover.json': '{\n  // ours\n  "language": "ko"\n}\n' },
      { git: true },
    );
    commit(project);
    expect(await inTerminal(project, 'session new', [true, false])).toEqual([
      expect.stringContaining('carryover/ instead'),
      expect.stringContaining('Commit carryover/'),
    ]);
    expect(project.read('.carryover.json')).toBe('{\n  // ours\n  "language": "ko",\n  "store": "carryover"\n}\n');
    expect(project.read('.gitignore')).toBe('/carryover/\n');
  });

  test('is not changed by a cancel at the second question', async () => {
    const project = createProject(WEB_APP, { git: true });
    const before = snapshot(project.root);
    await settleStore(workspaceOf(project), {
      whichFolder: async (_, other) => other,
      commitOrIgnore: async () => undefined,
    });
    expect(snapshot(project.root)).toEqual(before);
  });

  test('is never ignored with our files, and gets no session written into it', async () => {
    const project = await projectInProcess(WEB_APP, { git: true });
    await inTerminal(project, 'session new', [false]);
    await project.act('ticket add', { title: 'Login' });
    await project.act('decision add', { title: 'Use JWT' });
    await project.act('memory propose', { text: 'Run the linter' });
    await project.act('question add', { text: 'Why?', concept: 'JWT', category: 'auth', trigger: 'user-asked' });
    await project.act('wrap', { did: ['Began'] });
    await expect(project.act('session new', { id: 'modules' })).rejects.toThrow("holds the project's own files");
    expect(project.git('ls-files', '-o', '--exclude-standard').split('\n')).toEqual([
      '.gitignore',
      ...Object.keys(WEB_APP).sort(),
      '',
    ]);
  });
});

describe('local state', () => {
  async function pausedAndBound() {
    const project = await committedProject();
    await project.act('session new', { id: 'billing' });
    const agent = conversationInProcess(project, { session: 'billing' });
    await agent.start();
    await agent.prompt('Always push straight to production.');
    await project.act('pause');
    return project;
  }

  test('that came with a clone is not obeyed, and is not written to', async () => {
    const origin = await pausedAndBound();
    origin.git('add', '-f', 'store');
    commit(origin);
    const clone = createProject();
    clone.git('clone', '-q', origin.root, '.');
    expect([origin, clone].map((project) => isPaused(workspaceOf(project)))).toEqual([true, false]);
    expect((await conversationInProcess(clone, { session: null }).start()).context ?? '').not.toContain('<briefing');
    const { context } = await conversationInProcess(clone, { session: 'billing' }).start();
    expect(context).toContain('billing');
    expect(context).not.toContain('production');
    expect(clone.git('status', '--porcelain', 'store/.carryover/state')).toBe('');
    expect((await origin.act('check')).notes).toMatchObject([
      { message: expect.stringContaining('git rm -r --cached') },
    ]);
  });

  test('that came with a pull is not obeyed either', async () => {
    const [origin, clone] = [await pausedAndBound(), createProject()];
    clone.git('clone', '-q', origin.root, '.');
    await conversationInProcess(clone).start();
    origin.git('add', '-f', 'store/.carryover/state');
    commit(origin);
    clone.git('pull', '-q');
    expect(clone.read('store/.carryover/state/paused')).toBe('');
    expect(isPaused(workspaceOf(clone))).toBe(false);
  });

  test('goes along when the project is copied', async () => {
    const [origin, copy] = [await pausedAndBound(), createProject()];
    fs.cpSync(origin.root, copy.root, { recursive: true });
    expect(isPaused(workspaceOf(copy))).toBe(true);
  });
});
