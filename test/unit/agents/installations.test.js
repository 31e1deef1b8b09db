import path from 'node:path';
import { expect, test } from 'vitest';
import { requireAgent } from '../../../src/agents/agents';
import { createProject, writeFiles } from '../../support/cli.js';

const ID = '11111111-2222-3333-4444-555555555555';

test.each(['NFC', 'NFD'])("Claude Code's conversation is found under a Korean folder's %s name", (form) => {
  const { home, env } = createProject();
  const folder = '/Users/kim/작업'.normalize(form).replace(/[^a-zA-Z]/g, '-');
  writeFiles(home, { [`.claude/projects/${folder}/${ID}.jsonl`]: '' });
  for (const ours of ['NFC', 'NFD'])
    expect(requireAgent('claude').cli.hasConversation(ID, '/Users/kim/작업'.normalize(ours), env)).toBe(true);
});

test.each([
  ['.claude/CLAUDE.md', '.claude/CLAUDE.md'],
  ['CLAUDE.local.md', 'CLAUDE.local.md'],
  ['../CLAUDE.md', 'CLAUDE.local.md'],
])('where %s hides AGENTS.md from Claude Code, the block goes into %s too', (own, wanted) => {
  const { root, env } = createProject({ [own]: '# Mine\n' });
  const parts = requireAgent('claude').setup.instructions({ root, env, project: false, preapproved: [] });
  expect(parts.map(({ file }) => path.relative(root, file))).toEqual(['AGENTS.md', wanted]);
});

test('a Codex that does not know --no-daemon is not given it', () => {
  const argumentsWith = (help) => requireAgent('codex').cli.launchArguments({ help: () => help });
  expect(argumentsWith('Usage: codex [OPTIONS]')).toEqual([]);
  expect(argumentsWith('Usage: codex [OPTIONS]\n  --no-daemon')).toEqual(['--no-daemon']);
});
