import fs from 'node:fs';
import { expect, test } from 'vitest';
import { createProject } from '../../support/cli.js';
import { conversation, shell } from '../../support/hooks.js';
import { FILES, outcomeOf, READS, WRITES } from './script.mjs';

const recorded = JSON.parse(fs.readFileSync(new URL('recorded.json', import.meta.url), 'utf8'));

function expectOutcomes(project, steps, expected) {
  const run = (words, options) => project.run(...words, options);
  steps.forEach((step, at) =>
    expect(outcomeOf(step, run, project.root), step.words.join(' ')).toMatchObject(expected[at]),
  );
}

test('commands written against version 1 give all that they gave', () => {
  // Two opaque hashes differ: a new verdict's, now made from git's own, and a step's handle, which covers its time.
  const anyHash = (key, value) => {
    if (key === 'verdict') return { ...value, content: expect.any(String) };
    return key === 'id' && /^s\./.test(value) ? expect.stringMatching(/^s\.\w{6}$/) : value;
  };
  expectOutcomes(createProject(FILES), WRITES, JSON.parse(JSON.stringify(recorded.writes), anyHash));
});

test('a store and local state of version 1 open whole, and their conversation goes on', () => {
  const project = createProject();
  // An override leaves the inbox after a week.
  const aged = (name, text) =>
    name.includes('/overrides/') ? JSON.stringify({ ...JSON.parse(text), at: Date.now() }) : text;
  for (const [name, text] of Object.entries(recorded.files))
    project.write(name, aged(name, text.replaceAll('<root>', project.root)));
  const withoutItemIds = JSON.parse(JSON.stringify(recorded.reads), (key, value) =>
    key === 'id' && value.startsWith('override-') ? undefined : value,
  );
  expectOutcomes(project, READS, withoutItemIds);

  const chat = conversation(project, { session: null });
  expect(chat.before(shell('npm i express-session'))).toEqual({});
  expect(chat.start('compact').context).toMatch(/In progress: T-001[^]*D-002 Use JWT[^]*Never touch the migrations/);
});
