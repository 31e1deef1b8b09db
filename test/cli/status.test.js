import { expect, test } from 'vitest';
import { projectWithSession } from '../support/hooks.js';

test('status names each ticket, and shows every session where there are several and none is chosen', () => {
  const project = projectWithSession([
    ['ticket', 'add', 'Login', '--start'],
    ['session', 'new', 'billing'],
    ['--session', 'billing', 'ticket', 'add', '청구서'],
  ]);
  const billing = 'billing: 0 of 1 done\nNothing needs you.\nNext:\n  T-001 청구서';
  const login = 'login: 0 of 1 done. Move login to JWT\nNothing needs you.\nIn progress:\n  T-001 Login';
  expect(project.ok('status').trimEnd()).toBe(`${billing}\n\n${login}`);

  project.ok('use', 'login');
  expect(project.ok('status').trimEnd()).toBe(login);
  expect(project.ok('status', '--all').trimEnd()).toBe(`${billing}\n\n${login}`);
});
