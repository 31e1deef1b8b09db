import path from 'node:path';
import { namesIn } from '../../store/files/disk';
import type { Agent } from '../agent';
import { launcherPath } from '../launcher';
import { objectOf, parsePayload, textOf, type Payload } from '../payload';
import type { HookEvent } from '../protocol';
import { shellWord } from '../quoting';
import { hookLine, hooksPart } from '../setup/hooks';
import { instructionParts } from '../setup/instructions';
import type { SetupPart, SetupPlace } from '../setup/part';
import { transcriptLines } from '../transcript';
import { codexHome, codexProtocol } from './protocol';

const hooksFile = ({ project, root, env }: SetupPlace): string =>
  project ? path.join(root, '.codex', 'hooks.json') : codexProtocol.userHooksFile(env);

const metaOf = (event: HookEvent): Payload =>
  objectOf(parsePayload(transcriptLines(event.transcript, 'first')[0]).payload);

/** From a subfolder or a worktree, the store lies outside Codex's sandbox. These rules name a path of this machine. */
function rulesPart({ env, preapproved }: SetupPlace): SetupPart {
  const rules = preapproved.map((name) => {
    const pattern = [launcherPath(env), ...name.split(' ')].map((word) => JSON.stringify(word));
    return `prefix_rule(pattern=[${pattern.join(', ')}], decision="allow")\n`;
  });
  const heading = '# Written by "carryover setup": reading and recording need no approval.\n';
  const isOurs = (line: string): boolean => line === heading || line.includes(JSON.stringify(launcherPath(env)));
  const remove = (text: string): string =>
    text
      .split(/(?<=\n)/)
      .filter((line) => !isOurs(line))
      .join('');
  return {
    file: path.join(codexHome(env), 'rules', 'carryover.rules'),
    what: 'pre-approval for reading and recording',
    add: (text) => heading + rules.join('') + remove(text),
    remove,
  };
}

/** Transcripts are kept as `sessions/YYYY/MM/DD/rollout-TIME-ID.jsonl`. */
function holdsTranscript(folder: string, id: string, depth: number): boolean {
  return namesIn(folder)
    .reverse()
    .some((name) =>
      depth === 0 ? name.includes(`-${id}.jsonl`) : holdsTranscript(path.join(folder, name), id, depth - 1),
    );
}

export const codex: Agent = {
  ...codexProtocol,
  title: 'Codex',
  program: 'codex',
  afterSetup:
    'At its next start Codex shows "Hooks need review". Choose "Trust all and continue", or no hook will run.',
  // Its rules match a bare absolute path, and no `~`.
  command: (env) => shellWord(launcherPath(env)),
  // `start` sets CODEX_SESSION_ID to the session's name. Inside Codex's own shell it is the conversation's id.
  conversationIn: (env) =>
    env.CODEX_THREAD_ID !== undefined || env.CODEX_SESSION_ID !== env.CARRYOVER_SESSION
      ? env.CODEX_SESSION_ID
      : undefined,
  isAttended: (event, _, program) => !program?.argv.includes('exec') && metaOf(event).source !== 'exec',
  forkedFrom: (event) => textOf(metaOf(event).forked_from_id),
  hasConversation: (id, _, env) =>
    /^[\da-f-]{36}$/.test(id) && holdsTranscript(path.join(codexHome(env), 'sessions'), id, 3),
  // The shared daemon would keep the variables of the first terminal that started it.
  launchArguments: ({ resume, prompt }) => [
    ...(resume ? ['resume', '--no-daemon', resume] : ['--no-daemon']),
    ...(prompt ? [prompt] : []),
  ],
  hooksFile,
  setupParts: (place) => [
    hooksPart(hooksFile(place), Object.keys(codexProtocol.events), {
      type: 'command',
      command: hookLine('codex', place.project),
    }),
    rulesPart(place),
    ...instructionParts(place),
  ],
};
