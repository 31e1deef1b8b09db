import fs from 'node:fs';
import { expect, test } from 'vitest';
import { createProject } from '../support/cli.js';

const STORE = {
  'store/login/PLANS.md': '# PLANS.md\n\n## Goal\n\nMove to JWT\n\n## Done when\n\n- Old cookies are exchanged\n',
  'store/login/TICKETS.md':
    '- [ ] T-001 Endpoint\n  - tickets/T-001-endpoint.md\n- [ ] T-002 Logout\n  - clears cookies\n',
  'store/login/tickets/T-001-endpoint.md': '---\nid: T-001\n---\n# Endpoint\n\nReads the old cookies once.\n',
  'store/login/DECISIONS.md': '## Active\n\n- D-001 Use JWT\n  - decisions/D-001-use-jwt.md\n',
  'store/login/decisions/D-001-use-jwt.md': '# Use JWT\n\n## Rationale\n\nCookies need a shared store.\n',
  'store/login/FAILURES.md': '## F-001 localStorage\n- Why: another origin\n- Instead: cookies\n',
  'store/login/PROGRESS.md': '## 2026-03-04 10:00\n\n### Notes\n- Cookies expire on Friday\n',
  'store/login/REFERENCES.md': '## R-001 The standard\n- Source: https://example.com/cookies\n',
  'store/login/temps/notes.md': 'cookies',
  'store/shop/TICKETS.md': '- [ ] T-001 Cookies in the cart\n',
};
const AGENT = { env: { CLAUDE_CODE_SESSION_ID: 'c1', CARRYOVER_SESSION: 'login' } };

test('finds every kind of record in one session, each at its match', () => {
  const { hits } = createProject(STORE).json('--session', 'login', 'search', 'cookies');
  expect(hits.map(({ kind, file, line }) => `${kind} ${file.replace('store/login/', '')}:${line}`).sort()).toEqual([
    'decisions decisions/D-001-use-jwt.md:1',
    'failures FAILURES.md:1',
    'plan PLANS.md:9',
    'progress PROGRESS.md:1',
    'references REFERENCES.md:1',
    'tickets TICKETS.md:4',
    'tickets tickets/T-001-endpoint.md:6',
  ]);
});

test('--all names the session, and --kind and --limit narrow the list', () => {
  expect(createProject(STORE).ok('search', 'cookies', '--all', '--kind', 'tickets', '--limit', '2')).toBe(
    [
      'shop/T-001 Cookies in the cart [todo]',
      '  store/shop/TICKETS.md:1',
      'login/T-002 Logout [todo]',
      '  store/login/TICKETS.md:4: - clears cookies',
      '1 more. Add a word, or raise --limit.\n',
    ].join('\n'),
  );
});

test.each(['rationale', 'instead', 'tickets/'])('the format’s own word "%s" finds nothing', (word) => {
  expect(createProject(STORE).ok('search', word, '--all')).toBe('Nothing was found.\n');
});

test('finds decomposed Hangul in titles, bodies and files with decomposed names', () => {
  const decomposed = Object.entries({
    'store/s/TICKETS.md': '- [ ] T-001 로그인을 고친다\r\n- [ ] T-002 화면\r\n  - tickets/T-002-화면.md\r\n',
    'store/s/tickets/T-002-화면.md': '# 화면\r\n\r\n로그인에서 넘어온다\r\n',
    'store/s/FAILURES.md': '## F-001 쿠키\n- 이유: 로그인이 풀린다\n',
  }).map((entry) => entry.map((text) => text.normalize('NFD')));
  const { hits } = createProject(Object.fromEntries(decomposed)).json('search', '로그인은');
  expect(hits.map(({ id, excerpt }) => [id, excerpt])).toEqual([
    ['T-001', undefined],
    ['F-001', '로그인이 풀린다'],
    ['T-002', '로그인에서 넘어온다'],
  ]);
});

test('a detail file that links out of the project is not searched', () => {
  const project = createProject({ ...STORE, '../private.md': 'needle' });
  fs.symlinkSync(project.path('../private.md'), project.path('store/login/tickets/T-002-logout.md'));
  expect(project.json('search', 'needle', '--all').total).toBe(0);
});

test('an agent stays in its own session, and is shown no secret', () => {
  const secret = `sk-${'a1B2'.repeat(30)}`;
  const project = createProject({ ...STORE, 'store/login/FAILURES.md': `## F-001 Deploy\n- Why: ${secret} expired\n` });
  expect(project.run('search', 'cookies', '--all', AGENT)).toMatchObject({ code: 1, stdout: '' });
  const output = project.ok('search', 'expired', AGENT);
  expect(output).toContain('F-001 Deploy');
  expect(output).not.toContain('a1B2');
});
