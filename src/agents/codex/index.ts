import path from 'node:path';
import { namesIn } from '../../store/files/disk';
import type { Agent } from '../agent';
import type { Environment } from '../environment';
import { approvableLauncher } from '../launcher';
import { objectOf, parsePayload, textOf, type Payload } from '../payload';
import { powerShellHookLine, shellHookLine } from '../setup/hookLine';
import { hooksPart } from '../setup/hooks';
import type { SetupPart, SetupPlace } from '../setup/part';
import { rulesPart } from '../setup/rules';
import { tomlSubagent } from '../skill/formats';
import { hasLineSince, transcriptLines } from '../transcript';
import { codexHistory } from './history';
import { codexHome, codexProtocol } from './protocol';
import { trustObstacles } from './trust';
import { codexUnattended } from './unattended';

const folderOf = ({ project, root, env }: SetupPlace): string => (project ? path.join(root, '.codex') : codexHome(env));
const hooksFile = (place: SetupPlace): string => path.join(folderOf(place), 'hooks.json');

/** A repository's hooks serve teammates on every system. */
export const codexHook = (project: boolean, platform: string = process.platform) => ({
  type: 'command',
  command: shellHookLine('codex', project),
  ...((project || platform === 'win32') && { commandWindows: powerShellHookLine('codex', project) }),
});

const metaOf = (transcript: string | undefined): Payload =>
  objectOf(parsePayload(transcriptLines(transcript, 'first')[0]).payload);

/** From a subfolder or a worktree, the store lies outside Codex's sandbox. These rules name a path of this machine. */
function approvalPart({ env, preapproved }: SetupPlace): SetupPart {
  const rules = preapproved.map((name) => {
    const pattern = [approvableLauncher(env), ...name.split(' ')].map((word) => JSON.stringify(word));
    return `prefix_rule(pattern=[${pattern.join(', ')}], decision="allow")`;
  });
  return rulesPart(path.join(codexHome(env), 'rules', 'carryover.rules'), rules);
}

/** Transcripts are kept as `sessions/YYYY/MM/DD/rollout-TIME-ID.jsonl`. Newest first. */
function* transcriptsIn(folder: string, depth = 3): Generator<string> {
  for (const name of namesIn(folder).reverse()) {
    if (depth === 0) yield path.join(folder, name);
    else yield* transcriptsIn(path.join(folder, name), depth - 1);
  }
}

function someTranscript(env: Environment, holds: (file: string) => boolean, among = Infinity): boolean {
  let left = among;
  for (const file of transcriptsIn(path.join(codexHome(env), 'sessions'))) {
    if (left-- === 0) break;
    if (holds(file)) return true;
  }
  return false;
}

/** Enough to hold a resumed conversation, and few enough to look at every few seconds. */
const RECENT_TRANSCRIPTS = 300;

export const codex: Agent = {
  ...codexProtocol,
  title: 'Codex',
  interruption: '"type":"turn_aborted"',
  history: codexHistory,
  afterSetup:
    'At its next start Codex shows "Hooks need review". Choose "Trust all and continue", or no hook will run.',
  mcpClient: /^codex/,
  // `start` sets CODEX_SESSION_ID to the session's name. Inside Codex's own shell it is the conversation's id.
  conversationIn: (env) =>
    (env.CODEX_THREAD_ID !== undefined || env.CODEX_SESSION_ID !== env.CARRYOVER_SESSION
      ? env.CODEX_SESSION_ID
      : undefined) ?? env.CODEX_THREAD_ID,
  isAttended: (event, _, program) => !program?.argv.includes('exec') && metaOf(event?.transcript).source !== 'exec',
  forkedFrom: (event) => textOf(metaOf(event.transcript).forked_from_id),
  cli: {
    program: 'codex',
    unattended: codexUnattended,
    hasConversation: (id, _, env) =>
      /^[\da-f-]{36}$/.test(id) && someTranscript(env, (file) => file.includes(`-${id}.jsonl`)),
    workedSince: (time, cwd, env) =>
      someTranscript(
        env,
        (file) => hasLineSince(file, '"type":"token_count"', time) && metaOf(file).cwd === cwd,
        RECENT_TRANSCRIPTS,
      ),
    launchArguments({ resume, prompt, help }) {
      // The shared daemon would keep the variables of the first terminal. An old Codex has neither it nor the flag.
      const text = help();
      const flags = text.includes('Usage: codex') && !text.includes('--no-daemon') ? [] : ['--no-daemon'];
      return [...(resume ? ['resume', ...flags, resume] : flags), ...(prompt ? [prompt] : [])];
    },
  },
  panel: { extension: 'openai.chatgpt', open: () => [['chatgpt.openSidebar']], needsPaste: true },
  setup: {
    folder: folderOf,
    hooks: (place) =>
      hooksPart({
        file: hooksFile(place),
        events: codexProtocol.events,
        hook: codexHook(place.project),
        layout: 'grouped',
      }),
    approval: approvalPart,
    obstacles: (place, hasFired) => trustObstacles(hooksFile(place), place, hasFired),
    subagentFile: tomlSubagent,
  },
};
