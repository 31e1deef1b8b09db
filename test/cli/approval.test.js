import path from 'node:path';
import { expect, test } from 'vitest';
import { ACTIONS } from '../../src/actions';
import { createProject } from '../support/cli.js';

/** The first words that each agent's rules let through, after the program's name. */
const APPROVED = {
  codex: (read) =>
    [...read('.codex/rules/carryover.rules').matchAll(/pattern=(\[.*\]), decision="allow"/g)].map(([, words]) =>
      JSON.parse(words).slice(1).join(' '),
    ),
  claude: (read) =>
    JSON.parse(read('.claude/settings.json')).permissions.allow.map(
      (rule) => /carryover ?(.*?) ?\*\)$/.exec(rule.replace('.carryover', ''))[1],
    ),
  gemini: (read) =>
    [...read('.gemini/policies/carryover.toml').matchAll(/^ {2}"(?:\S*\/)?carryover ?(.*)",$/gm)].map(
      ([, words]) => words,
    ),
};

test.each(Object.keys(APPROVED))('%s may read and record unasked, and do nothing privileged', (agent) => {
  const project = createProject();
  project.ok('setup', agent);
  const prefixes = APPROVED[agent]((file) => project.read(path.join(project.home, file)));
  const isApproved = ({ name }) => prefixes.some((prefix) => `${name} `.startsWith(`${prefix} `.trimStart()));
  const namesWhere = (holds) => ACTIONS.filter(holds).map(({ name }) => name);
  // A rule for `said` would cover `said forget`.
  expect(namesWhere(isApproved)).toEqual(namesWhere(({ name, effect }) => effect !== 'privileged' && name !== 'said'));
});
