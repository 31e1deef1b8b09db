// A generated store with Carryover set up in a scratch HOME, and a conversation that works in it.
import fs from 'node:fs';
import path from 'node:path';
import { projectRoot } from '../../scripts/tools/programs.mjs';
import { generateSession } from '../generate.mjs';
import { useEveryFeature } from './features.mjs';
import { addHistory } from './history.mjs';
import { environmentOf, measure } from './measure.mjs';
import { addPrompts } from './prompts.mjs';
import { addFiles } from './repository.mjs';

const CLI = path.join(projectRoot, 'dist', 'cli.js');
const SESSION = 'catalogue';
const OTHER_SESSION_TICKETS = 100;

/** In scope, and named by no record. */
export const SOURCE_FILE = 'src/kiosk/loans.js';

export function createProject(folder, { tickets, sessions = 1, days = 0, prompts = 0, files = 0, features = true }) {
  const [cwd, home] = ['project', 'home'].map((name) => path.join(folder, name));
  for (const made of [path.dirname(path.join(cwd, SOURCE_FILE)), home]) fs.mkdirSync(made, { recursive: true });
  fs.writeFileSync(path.join(cwd, SOURCE_FILE), 'export const limit = 500;\n');
  const sessionFolder = generateSession(cwd, { id: SESSION, tickets });
  for (let number = 2; number <= sessions; number++)
    generateSession(cwd, { id: `${SESSION}-${number}`, tickets: OTHER_SESSION_TICKETS });

  const env = environmentOf(home);
  const command = (argv, input) => measure({ argv, cwd, env, input });
  const carryover = (...words) => command(['node', CLI, ...words]);
  command(['git', 'init', '-q']);
  if (files > 0) addFiles({ cwd, command }, files);
  carryover('setup', 'claude');
  carryover('use', SESSION);
  if (features) useEveryFeature({ cwd, carryover, command });
  if (files > 0) carryover('gate', 'run');
  addPrompts(cwd, { session: SESSION, prompts });
  if (days > 0) addHistory(cwd, { session: SESSION, days });

  const { hooks } = JSON.parse(fs.readFileSync(path.join(home, '.claude', 'settings.json'), 'utf8'));
  const common = { session_id: 'current', transcript_path: path.join(home, 'transcript.jsonl'), cwd };
  const hook = (event, payload) =>
    measure({
      argv: ['sh', '-c', hooks[event][0].hooks[0].command],
      cwd: payload.cwd ?? cwd,
      env,
      input: JSON.stringify({ ...common, permission_mode: 'default', hook_event_name: event, ...payload }),
    });
  hook('SessionStart', { source: 'startup' });
  hook('UserPromptSubmit', { prompt: 'Go on with the ticket in progress.' });

  const elsewhere = path.join(folder, 'elsewhere', 'src');
  fs.mkdirSync(elsewhere, { recursive: true });
  command(['git', 'init', '-q', path.dirname(elsewhere)]);

  return {
    cwd,
    /** A folder of another project, which has no store. */
    elsewhere,
    tickets,
    sessionFolder,
    command,
    carryover,
    hook,
    deleteCaches: () => fs.rmSync(path.join(cwd, 'store', '.carryover', 'cache'), { recursive: true, force: true }),
    /** A hook that fails says nothing and exits with 0, which would pass for a fast one. */
    assertNoFaults() {
      const faults = path.join(home, '.carryover', 'faults.jsonl');
      if (fs.existsSync(faults)) throw new Error(`A hook failed:\n${fs.readFileSync(faults, 'utf8')}`);
    },
  };
}
