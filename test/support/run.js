import { setUpProject } from './agents/index.js';

const CHECK = `const fs = require('node:fs');
const sum = fs.existsSync('sum.txt') ? fs.readFileSync('sum.txt', 'utf8').trim() : '4';
console.log(sum === '4' ? 'The sum is' + ' right' : 'Error: expected 4, got ' + sum);
process.exit(sum === '4' ? 0 : 1);
`;

/** A committed project with a gate, something that the person said, and three tickets, of which the second waits for the first. */
export function boardOfThree(agent, options) {
  const project = setUpProject(agent, { files: { 'check.js': CHECK }, ...options });
  project.ok('plan', 'set', '--gate', 'test=node check.js');
  project.ok('ticket', 'add', 'Add two and two');
  project.ok('ticket', 'add', 'Say so', '--after', 'T-001');
  project.ok('ticket', 'add', 'Paint it');
  for (const fields of [
    { hook_event_name: 'UserPromptSubmit', prompt: 'Keep every answer short, and never use emoji.' },
    { hook_event_name: 'SessionEnd' },
  ]) {
    const input = JSON.stringify({ session_id: 'yesterday', cwd: project.root, ...fields });
    project.ok('hook', 'claude', { input, env: { CARRYOVER_SESSION: 'login' } });
  }
  project.git('config', 'user.name', 'Test');
  project.git('config', 'user.email', 'test@example.com');
  project.git('add', '.');
  project.git('commit', '-qm', 'Begin');
  return project;
}

/** A step that calls Carryover by the very command that the prompt names. */
const recording = (words) => (request) => ({
  shell: `${/When it is finished: (.+?) ticket done/.exec(request.text)[1]} ${words}`,
});

/** The first ticket is called done too early, and passes on its second try. The third needs the person. */
export const THREE_TICKETS = (project, { beforeSecondTry = () => undefined } = {}) => [
  { write: { path: project.path('sum.txt'), content: '5\n' } },
  recording('ticket done T-001'),
  { say: 'FIRST-TRY is over.' },
  beforeSecondTry,
  { edit: { path: project.path('sum.txt'), from: '5', to: '4' } },
  { shell: 'node check.js' },
  recording('ticket done T-001 --note "It is 4"'),
  { say: 'Done.' },
  { write: { path: project.path('said.txt'), content: 'four\n' } },
  recording('ticket done T-002'),
  { say: 'Done.' },
  recording('ticket block T-003 "Which colour should it have?"'),
  { say: 'I need an answer.' },
];
