import path from 'node:path';
import { Refusal } from '../../core/refusal';
import type { Agent } from '../agent';
import { unnamedConversation } from '../ancestry';
import type { HooksPart, SetupPlace } from '../setup/part';
import { withFrontMatter } from '../skill/formats';
import { opencodeHome, opencodeProtocol } from './protocol';
import { opencodeUnattended } from './unattended';

const MARK = '// Written by "carryover setup opencode". It does nothing where Carryover is not installed.';

const folder = ({ project, root, env }: SetupPlace): string =>
  project ? path.join(root, '.opencode') : opencodeHome(env);

/** It only loads `plugin.ts` from ~/.carryover/runtime, so that an upgrade needs no new file. */
const pluginText = ({ project, preapproved }: SetupPlace): string => `${MARK}
import { createRequire } from 'node:module';
import { homedir } from 'node:os';

const folder = homedir() + '/.carryover/';
const words = 'hook opencode${project ? ' --project' : ''}';
const preapproved = ${JSON.stringify(preapproved)};

export const Carryover = async (host) => {
  try {
    return createRequire(import.meta.url)(folder + 'runtime/opencode.js').createPlugin(host, { folder, words, preapproved });
  } catch {
    return {};
  }
};
`;

function hooks(place: SetupPlace): HooksPart {
  const file = path.join(folder(place), 'plugins', 'carryover.js');
  return {
    file,
    what: 'a plugin that calls the hook',
    add(text) {
      if (text.trim() && !text.includes(MARK))
        throw new Refusal(
          'unsafe-edit',
          `${file} is not Carryover's.`,
          'Nothing was changed. Rename it, then try again.',
        );
      return text.replaceAll('\r\n', '\n') === pluginText(place) ? text : pluginText(place);
    },
    remove: (text) => (text.includes(MARK) ? '' : text),
    registered: (text) => (text.includes(MARK) ? Object.keys(opencodeProtocol.events) : []),
  };
}

export const opencode: Agent = {
  ...opencodeProtocol,
  title: 'OpenCode',
  mcpClient: /^opencode/,
  conversationIn: (env) => env.OPENCODE_SESSION_ID ?? (env.OPENCODE === '1' ? unnamedConversation() : undefined),
  cli: {
    program: 'opencode',
    unattended: opencodeUnattended,
    launchArguments: ({ resume, prompt }) => [
      ...(resume ? ['--session', resume] : []),
      ...(prompt ? ['--prompt', prompt] : []),
    ],
    // It keeps them in a database. The hook first sees one at its first prompt, when it has been saved.
    hasConversation: (id) => /^ses_\w+$/.test(id),
  },
  setup: {
    folder,
    hooks,
    subagentFile: ({ name, description, instructions }) => ({
      name: `${name}.md`,
      text: withFrontMatter({ description, mode: 'subagent' }, instructions),
    }),
  },
};
