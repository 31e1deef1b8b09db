import fs from 'node:fs';
import path from 'node:path';
import matter from 'gray-matter';
import { parse } from 'shell-quote';
import { expect, test } from 'vitest';
import { parseCommandLine } from '../../src/cli/arguments';
import { createProject, snapshot } from '../support/cli.js';

const ANALYSTS = {
  codex: 'retrospective-analyst.toml',
  claude: 'retrospective-analyst.md',
  gemini: 'retrospective-analyst.md',
};

test.each(Object.keys(ANALYSTS))('%s gets the skill and the analyst once, and removal leaves no trace', (agent) => {
  const project = createProject();
  const original = snapshot(project.scratch);
  expect(project.ok('skill', 'install', agent, '--dry-run')).toContain('Would add');
  expect(snapshot(project.scratch)).toEqual(original);

  project.ok('skill', 'install', agent);
  const read = (file) => project.read(path.join(project.home, `.${agent}`, file));
  const { data, content } = matter(read('skills/carryover/SKILL.md'));
  expect(data).toEqual({ name: 'carryover', description: expect.stringMatching(/^.{50,1024}$/) });
  for (const command of ['ticket add', 'decision add', 'failure add', 'question add'])
    expect(content).toContain(`.carryover/bin/carryover ${command}`);
  expect(read(`agents/${ANALYSTS[agent]}`)).toMatch(/^name(?::| =) "retrospective-analyst"$[^]*RETRO\.md/m);
  expect(project.ok('skill', 'install', agent)).toBe(`${agent} has the skill.\n`);

  project.ok('skill', 'remove', agent);
  expect(snapshot(project.scratch)).toEqual(original);
});

test("the repository's copy holds no path of this machine", () => {
  const project = createProject();
  project.ok('skill', 'install', 'codex', '--project');
  const files = snapshot(project.root);
  expect(files['.codex/skills/carryover/SKILL.md']).toContain('~/.carryover/bin/carryover brief');
  expect(JSON.stringify(files)).not.toContain(project.scratch);
});

test('an edited skill is replaced or removed only with --force', () => {
  const project = createProject();
  project.ok('skill', 'install', 'claude', '--project');
  const file = project.path('.claude/skills/carryover/SKILL.md');
  fs.appendFileSync(file, 'Mine.\n');
  for (const verb of ['install', 'remove'])
    expect(project.run('skill', verb, 'claude', '--project')).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('--force'),
    });
  expect(project.read(file)).toContain('Mine.');
  project.ok('skill', 'remove', 'claude', '--project', '--force');
  expect(snapshot(project.root)).toEqual({});
});

test.each([
  ['the hooks first', ['setup', 'claude', '--remove'], ['skill', 'remove', 'claude']],
  ['the skill first', ['skill', 'remove', 'claude'], ['setup', 'claude', '--remove']],
])('the launcher stays until both the hooks and the skill are gone: %s', (_, first, second) => {
  const project = createProject();
  project.ok('setup', 'claude');
  project.ok('skill', 'install', 'claude');
  project.ok(...first);
  expect(fs.existsSync(path.join(project.home, '.carryover/bin/carryover'))).toBe(true);
  project.ok(...second);
  expect(snapshot(project.home)).toEqual({});
});

test('every command that the skill names exists, with those flags', () => {
  const lines = [
    ...createProject()
      .ok('skill', 'show')
      .matchAll(/`carryover ([^`]+)`/g),
  ].map(([, line]) => line);
  expect(lines.length).toBeGreaterThan(5);
  for (const line of lines) {
    const { action, fault } = parseCommandLine(parse(line.replace(/[[\]]|\|\S+/g, '')));
    expect([line, fault, action?.effect]).toEqual([line, undefined, expect.stringMatching(/read|record/)]);
  }
});
