import fs from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { createProject, snapshot } from '../support/cli';

const INTERRUPT = fileURLToPath(new URL('../support/interrupt.cjs', import.meta.url));

const documents = (project) =>
  Object.fromEntries(Object.entries(snapshot(project.path('store'))).filter(([name]) => /^[^.]+\.md$/.test(name)));

/** Kills the command before each of its writes to a document in turn. A retry must end as one run does. */
function expectRetriesToFinish(project, words, least) {
  const copy = () => {
    const other = createProject();
    fs.cpSync(project.root, other.root, { recursive: true });
    return other;
  };
  const whole = copy();
  whole.ok(...words);
  let atStep = 1;
  for (; ; atStep++) {
    const killed = copy();
    const how = JSON.stringify({ atStep, onlyMarkdown: true, signal: 'SIGKILL' });
    if (killed.run(...words, { env: { NODE_OPTIONS: `--require "${INTERRUPT}"`, INTERRUPT: how } }).code !== null)
      break;
    killed.ok(...words);
    expect(documents(killed), `killed at write ${atStep}`).toEqual(documents(whole));
  }
  expect(atStep).toBeGreaterThan(least);
  return whole;
}

const detail = (id, title) => `---\nid: ${id}\ndate: 2026-03-04 14:20\n---\n# ${title}\n`;
const index = (...titles) =>
  `# TICKETS.md\n\n## Active\n\n${titles.map((title, at) => `- [ ] T-00${at + 1} ${title}\n  - tickets/T-00${at + 1}-${title.toLowerCase()}.md\n`).join('')}`;

test('a retry finishes a copy of a session that was killed', () => {
  const project = createProject({
    'store/login/PLANS.md': '# PLANS.md\n\n## Goal\n\nMove to JWT\n',
    'store/login/TICKETS.md': index('Login'),
    'store/login/tickets/T-001-login.md': detail('T-001', 'Login'),
    'store/login/FAILURES.md': '# FAILURES.md\n\n## F-001 Polling\n- Why: slow\n',
  });
  const whole = expectRetriesToFinish(project, ['session', 'new', 'next', '--from', 'login'], 8);
  expect(whole.json('show', '--session', 'next')).toMatchObject({
    tickets: [{ id: 'T-001' }],
    failures: [{ id: 'F-001' }],
  });
  expect(whole.run('session', 'new', 'next', '--from', 'login').stderr).toContain('fills only a new one');
});

test('a retry finishes a renumbering that was killed, with every reference right', () => {
  const project = createProject(
    { 'store/login/TICKETS.md': index('Login'), 'store/login/tickets/T-001-login.md': detail('T-001', 'Login') },
    { git: true },
  );
  const commit = () => project.git('add', '-A') + project.git('commit', '-qm', 'Work');
  commit();
  for (const [branch, title, file] of [
    ['feature', 'Audit', 'FAILURES.md'],
    ['trunk', 'Logout', 'PROGRESS.md'],
  ]) {
    project.git('checkout', '-qb', branch, 'main');
    project.write('store/login/TICKETS.md', index('Login', title));
    project.write(`store/login/tickets/T-002-${title.toLowerCase()}.md`, detail('T-002', title));
    project.write(
      `store/login/${file}`,
      file === 'FAILURES.md'
        ? '## F-001 Polling\n- Tickets: T-002\n'
        : '## 2026-03-04 14:20\n\n### Next\n\n- Finish T-002\n',
    );
    commit();
  }
  expect(() => project.git('merge', 'feature')).toThrow();
  const whole = expectRetriesToFinish(project, ['check', '--fix'], 6);
  expect(whole.read('store/login/FAILURES.md')).toContain('Tickets: T-003');
  expect(whole.read('store/login/PROGRESS.md')).toContain('Finish T-002');
});
