import path from 'node:path';
import { Refusal } from '../../core/refusal';
import { readIfPresent } from '../../store/files/disk';
import { confine } from '../../store/workspace';
import type { Agent } from '../agent';
import { launcherCommand, PORTABLE_COMMAND } from '../launcher';
import type { FileChange } from '../setup/changes';
import { madeFolderFor, readLedger } from '../setup/ledger';
import type { SetupPlace } from '../setup/part';
import { analyst, SKILL_NAME, skillText } from './text';

function skillFiles(agent: Agent, place: SetupPlace): { file: string; what: string; text: string }[] {
  // A repository's copy must hold no path of this machine.
  const command = place.project ? PORTABLE_COMMAND : (agent.command ?? launcherCommand)(place.env);
  const subagent = agent.setup.subagentFile?.(analyst(command));
  const folder = agent.setup.folder(place);
  return [
    { file: path.join(folder, 'skills', SKILL_NAME, 'SKILL.md'), what: 'the skill', text: skillText(command) },
    ...(subagent
      ? [{ file: path.join(folder, 'agents', subagent.name), what: "the retrospective's analyst", text: subagent.text }]
      : []),
  ];
}

/** The files are wholly ours. One that holds anything else is the person's work, and goes only with `force`. */
export function planSkill(
  agent: Agent,
  place: SetupPlace,
  { remove, force }: Record<'remove' | 'force', boolean>,
): FileChange[] {
  const ledger = readLedger(place.env);
  return skillFiles(agent, place).flatMap(({ file, what, text }) => {
    if (place.project) confine(place, file);
    const from = readIfPresent(file);
    const isOurs = [undefined, text, ledger[file]?.after].includes(from?.replaceAll('\r\n', '\n'));
    if (!isOurs && !force)
      throw new Refusal(
        'unsafe-edit',
        `${file} is not as Carryover wrote it.`,
        `Nothing was changed. Add --force to ${remove ? 'remove' : 'replace'} it.`,
      );
    const madeFolder = madeFolderFor(file, ledger);
    const entry = remove ? undefined : { before: null, after: text, madeFolder, hasHooks: true };
    return from === entry?.after ? [] : [{ file, what, added: [], from, to: entry?.after, entry }];
  });
}
