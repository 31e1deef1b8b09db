import fs from 'node:fs';
import { expect, test } from 'vitest';
import { projectWithSession } from '../support/hooks.js';

const hookOf =
  (project, agent, ...flags) =>
  (payload) =>
    project.ok('hook', agent, ...flags, { input: JSON.stringify({ session_id: 'c1', cwd: project.root, ...payload }) });

test("Copilot's hook approves a command that only reads or records, and nothing that rides on one", () => {
  const project = projectWithSession([['setup', 'copilot']]);
  const decisionOn = (command) => {
    const call = { hook_event_name: 'PreToolUse', timestamp: 1, tool_name: 'Bash', tool_input: { command } };
    return JSON.parse(hookOf(project, 'copilot')(call) || '{}').permissionDecision;
  };
  const approved = [
    `${project.home}/.carryover/bin/carryover ticket add "토큰 & (rotation)" --start`,
    "carryover decision add 'Use $HOME' --why=simple",
    'carryover done T-1,T-2 2>&1',
  ];
  const asked = [
    'carryover gate run',
    'carryover ticket list && touch x',
    'carryover ticket list\ntouch x',
    'carryover ticket add "$(touch x)"',
    'carryover ticket add "a”; touch x; “b"',
    'carryover ticket list > x',
    'carryover showx',
    'carryover task remove T-1',
  ];
  expect([...approved, ...asked].filter((command) => decisionOn(command) === 'allow')).toEqual(approved);
  project.ok('setup', 'copilot', '--remove');
  expect(fs.readdirSync(`${project.home}/.carryover`)).toEqual(['history']);
});

test("setup speaks of Codex's trust prompt only when it has changed the hooks", () => {
  const project = projectWithSession([]);
  expect(project.ok('setup', 'codex')).toContain('Hooks need review');
  fs.rmSync(`${project.home}/.codex/rules/carryover.rules`);
  const again = project.ok('setup', 'codex');
  expect(again).toContain('carryover.rules');
  expect(again).not.toContain('Hooks need review');
});

test.each([
  ['copilot', { hook_event_name: 'SessionStart', timestamp: 1 }],
  ['opencode', { hook_event_name: 'session.start' }],
  ['cursor', { hook_event_name: 'sessionStart', conversation_id: 'c1' }],
])("a repository's hook for %s gives way to the user's own", (agent, start) => {
  const project = projectWithSession([['setup', agent, '--project']]);
  expect(hookOf(project, agent, '--project')(start)).toContain('Move login to JWT');
  project.ok('setup', agent);
  expect(hookOf(project, agent, '--project')(start)).toBe('');
});
