import { createProject } from '../cli.js';
import { createAgentHome } from './home.js';

/** Approval for the agent's own edits and commands. Carryover's own commands must need none of it. */
export const ALLOW_TOOLS = {
  codex: [],
  claude: ['--permission-mode', 'acceptEdits', '--allowedTools', 'Bash'],
  gemini: ['--approval-mode', 'yolo'],
  copilot: ['--allow-all-tools'],
  opencode: [],
};

/** A git project with the session `login`, where the agents know of Carryover only what `setup` wrote. */
export function setUpProject(agents, { files, name = '작업 폴더', goal = 'Move login to JWT' } = {}) {
  const project = createProject(files, { name, git: true });
  project.ok('session', 'new', 'login', '--goal', goal);
  for (const agent of [agents].flat()) {
    createAgentHome({ agent, home: project.home, trustedFolders: [project.root] });
    project.ok('setup', agent);
  }
  return {
    ...project,
    /** Options for `runAgent` or `openAgentTerminal`, from the line that `start` would run. */
    launch(agent, session = 'login', ...flags) {
      const { command, env, cwd } = project.json('start', session, '--agent', agent, '--print', ...flags);
      const { PATH, ...variables } = env;
      return { agent, home: project.home, cwd, command, env: variables, pathDirs: [PATH.split(':')[0]] };
    },
  };
}

/** The newest briefing in a request. Gemini CLI escapes the angle brackets in what a hook says. */
export const briefingIn = ({ text }) =>
  text.match(/(?:<|&lt;)briefing(?:>|&gt;)\nCarryover session[^]*?\n(?:<|&lt;)\/briefing(?:>|&gt;)/g)?.at(-1) ?? '';

/** A script step that runs Carryover by the very command that the briefing names. */
export const recording = (words) => (request) => {
  const [, command] = /Before any work: (.+?) ticket add "TITLE"/.exec(briefingIn(request));
  return { shell: `${command} ${words}` };
};
