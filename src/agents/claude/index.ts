import fs from 'node:fs';
import path from 'node:path';
import { claudeProjectFolder } from '../../session/memory/claudeFolder';
import { namesIn, readIfPresent } from '../../store/files/disk';
import type { Agent, Obstacle } from '../agent';
import { PORTABLE_COMMAND, PORTABLE_SCRIPT } from '../launcher';
import { objectOf, parsePayload, textOf } from '../payload';
import { hookLine, oneShellLines } from '../setup/hookLine';
import { hooksPart } from '../setup/hooks';
import { appendTo, parseSettings, removeFrom } from '../setup/json';
import type { SetupPart, SetupPlace } from '../setup/part';
import { markdownSubagent } from '../skill/formats';
import { hasLineSince, transcriptLines } from '../transcript';
import { claudeInstructions } from './instructions';
import { claudeHistory } from './history';
import { claudeHome, claudeProtocol } from './protocol';
import { claudeUnattended } from './unattended';

const folderOf = ({ project, root, env }: SetupPlace): string =>
  project ? path.join(root, '.claude') : claudeHome(env);
const settingsFile = (place: SetupPlace): string => path.join(folderOf(place), 'settings.json');

/** The nearest file that has the setting decides. */
function obstacles(place: SetupPlace): Obstacle[] {
  const shared = [true, false].map((project) => settingsFile({ ...place, project }));
  for (const file of [path.join(place.root, '.claude', 'settings.local.json'), ...shared]) {
    const { disableAllHooks: isOff } = objectOf(parseSettings(readIfPresent(file) ?? '', file));
    if (isOff === true) return [{ code: 'hooks-disabled', values: { file, setting: 'disableAllHooks' } }];
    if (isOff === false) break;
  }
  return [];
}

function approvalPart(place: SetupPlace): SetupPart {
  const file = settingsFile(place);
  const list = ['permissions', 'allow'];
  const isWindows = process.platform === 'win32';
  const allowed = {
    Bash: [PORTABLE_COMMAND, 'carryover', ...(isWindows || place.project ? [PORTABLE_SCRIPT] : [])],
    // In PowerShell on Windows, the bare name is the batch file, and cmd would run parts of its arguments.
    PowerShell: [isWindows || place.project ? PORTABLE_SCRIPT : PORTABLE_COMMAND],
  };
  const rules = Object.entries(allowed).flatMap(([tool, commands]) =>
    commands.flatMap((command) => place.preapproved.map((name) => `${tool}(${command} ${name} *)`)),
  );
  const isOurs = (rule: unknown): boolean =>
    typeof rule === 'string' && (rules.includes(rule) || /^(?:Bash|PowerShell)\(~\/\.carryover\//.test(rule));
  return {
    file,
    what: 'pre-approval for reading and recording',
    add: (text) => appendTo(text, file, list, rules),
    remove: (text) => removeFrom(text, file, list, isOurs),
  };
}

export const claude: Agent = {
  ...claudeProtocol,
  title: 'Claude Code',
  interruption: '"text":"[Request interrupted by user',
  history: claudeHistory,
  // Its rules match a tilde as written. On Windows it has two shells, and only the script suits both.
  command: () => (process.platform === 'win32' ? PORTABLE_SCRIPT : PORTABLE_COMMAND),
  mcpClient: /^claude-code/,
  conversationIn: (env) => env.CLAUDE_CODE_SESSION_ID,
  isAttended: (_, env) => env.CLAUDE_CODE_SESSION_ATTENDED !== '0' && env.CLAUDE_CODE_ENTRYPOINT !== 'sdk-cli',
  forkedFrom(event, env, program) {
    // A fork that runs in the background is a job, whose transcript may name its grandparent.
    const job = path.join(claudeHome(env), 'jobs', event.conversation.slice(0, 8).replace(/\W/g, ''), 'state.json');
    const copied = transcriptLines(event.transcript, 'first').find((line) => line.includes('"forkedFrom"'));
    const argv = program?.argv.includes('--fork-session') ? program.argv : [];
    return (
      textOf(parsePayload(readIfPresent(job)).forkParentSessionId) ??
      textOf(objectOf(parsePayload(copied).forkedFrom).sessionId) ??
      argv.find((_, index) => ['--resume', '-r'].includes(argv[index - 1] ?? ''))
    );
  },
  cli: {
    program: 'claude',
    unattended: claudeUnattended,
    hasConversation: (id, cwd, env) =>
      /^[\da-f-]{36}$/.test(id) && fs.existsSync(path.join(claudeProjectFolder(claudeHome(env), cwd), `${id}.jsonl`)),
    workedSince(time, cwd, env) {
      const folder = claudeProjectFolder(claudeHome(env), cwd);
      return namesIn(folder).some((name) => hasLineSince(path.join(folder, name), '"type":"assistant"', time));
    },
    launchArguments: ({ resume, prompt }) => [...(resume ? ['--resume', resume] : []), ...(prompt ? [prompt] : [])],
  },
  panel: {
    extension: 'anthropic.claude-code',
    open: (prompt) => ({ path: '/open', query: `prompt=${encodeURIComponent(prompt)}` }),
  },
  setup: {
    folder: folderOf,
    hooks: (place) =>
      hooksPart({
        file: settingsFile(place),
        events: claudeProtocol.events,
        hook: { type: 'command', command: hookLine('claude', place.project) },
        layout: 'grouped',
        replaces: oneShellLines('claude', place.project),
      }),
    approval: approvalPart,
    instructions: claudeInstructions,
    obstacles,
    subagentFile: (subagent) => markdownSubagent(subagent, ['Read', 'Grep', 'Glob', 'Bash']),
  },
};
