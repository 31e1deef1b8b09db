import { ALLOW_TOOLS, runAgent, setUpProject } from '../support/agents/index.js';
import { conversation } from '../support/hooks.js';

export const RECORDS = [
  ['ticket', 'add', 'Login', '--start'],
  ['plan', 'set', '--allow', 'src/**', '--forbid', 'db/**'],
  ['decision', 'add', 'Use JWT', '--why', 'no shared store', '--avoid', 'express-session'],
  [
    'failure',
    'add',
    'Reset',
    '--why',
    'drops fixtures',
    '--command',
    'sh reset.sh',
    '--avoid',
    'localStorage.setItem',
    '--path',
    'src/auth/**',
  ],
];

export function recordedProject(agent, files) {
  const project = setUpProject(agent, { files });
  for (const command of RECORDS) project.ok(...command);
  const run = (script, options) => runAgent({ ...project.launch(agent), args: ALLOW_TOOLS[agent], script, ...options });
  return { project, run };
}

/** In a conversation that has since ended. The prompt of an unattended run is not the person's. */
export function typeEarlier(project, prompt) {
  const earlier = conversation(project, { id: 'earlier' });
  earlier.start();
  earlier.prompt(prompt);
  earlier.send('SessionEnd');
}

/** What is new in a request: its text holds every earlier one's. */
export const timesIn = ({ text }, wanted) => text.split(wanted).length - 1;
