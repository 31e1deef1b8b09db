import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { posixLauncher } from '../../../src/agents/launcherScripts';
import { createProject, writeFiles } from '../../support/cli.js';

const SESSION = { 'store/login/PLANS.md': '' };

// The second is macOS's sh.
describe.each([['/bin/sh'], ['/bin/bash', '--posix']])('the launcher under %s', (shell, ...flags) => {
  /** Whether Node was started. Its stand-in prints what it is fed, which must be the whole payload. */
  function startsNode(files, { fields = {}, from = 'home', words = ['hook', 'claude'], prepare } = {}) {
    const project = createProject({ 'src/a.js': '', ...files }, { name: '내 project [1]' });
    const { scratch, root, env } = project;
    prepare?.(project);
    const node = path.join(scratch, 'node');
    fs.writeFileSync(node, '#!/bin/sh\nexec cat\n', { mode: 0o755 });
    writeFiles(scratch, { carryover: posixLauncher([node], scratch) });
    const given = typeof fields === 'function' ? fields(project) : fields;
    const input = JSON.stringify({ session_id: 'c1', cwd: path.join(root, 'src'), prompt: '`a` $b \\ END', ...given });
    const options = { cwd: project[from], env, input, encoding: 'utf8' };
    const { status, stdout, stderr } = spawnSync(shell, [...flags, path.join(scratch, 'carryover'), ...words], options);
    expect({ status, stderr, fed: stdout.trimEnd() || input }).toEqual({ status: 0, stderr: '', fed: input });
    return stdout !== '';
  }

  test.each([
    ['with no store', {}],
    ["with a web project's own store folder", { 'store/modules/cart.js': '' }],
    ['in a submodule', { '.git': 'gitdir: ../.git/modules/a\n' }],
    ['for a long prompt', {}, { fields: { prompt: '글'.repeat(100_000) } }],
  ])('starts no Node %s', (_, files, options) => {
    expect(startsNode(files, options)).toBe(false);
  });

  test.each([
    ['below a session', SESSION],
    ['when it is itself run there', SESSION, { from: 'root', fields: { cwd: '/' } }],
    ['below a store that has only local state', { 'store/.carryover/.gitignore': '' }],
    ['below a settings file', { '.carryover.json': '{}' }],
    ['in a linked worktree', { '.git': 'gitdir: /a/.git/worktrees/b\n' }],
    ['in a clone inside a project', { ...SESSION, 'src/.git/HEAD': '' }],
    ['for a bound conversation', {}, { prepare: ({ home }) => writeFiles(home, { '.carryover/bound/c1': '' }) }],
    [
      'through a link into a project',
      SESSION,
      {
        prepare: ({ root, home }) => fs.symlinkSync(path.join(root, 'src'), path.join(home, 'link')),
        fields: ({ home }) => ({ cwd: path.join(home, 'link') }),
      },
    ],
    ['for a folder that it cannot find', {}, { fields: { cwd: 'C:\\work' } }],
    ['for a payload with no folder', {}, { fields: { cwd: undefined, prompt: 'x'.repeat(200_000) } }],
    ['for a folder that a flag names', {}, { words: ['hook', 'claude', '-C', '/a'] }],
    ['for any other command', {}, { words: ['search', 'hook', 'claude'] }],
  ])('starts Node %s', (_, files, options) => {
    expect(startsNode(files, options)).toBe(true);
  });
});
