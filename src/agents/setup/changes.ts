import fs from 'node:fs';
import path from 'node:path';
import { Refusal } from '../../core/refusal';
import { isInside, namesIn, readIfPresent } from '../../store/files/disk';
import { decode } from '../../store/files/encoding';
import { readBytes } from '../../store/files/read';
import { updateFile } from '../../store/files/write';
import { ancestorsOf, runGit } from '../../store/git/checkout';
import { confine } from '../../store/workspace';
import type { Agent } from '../agent';
import { homeOf } from '../environment';
import { hasLauncher, removeLauncher } from '../launcher';
import { hasBlock, instructionParts } from './instructions';
import { additions, parseSettings } from './json';
import { madeFolderFor, pruneLedger, readLedger, recordInLedger, type LedgerEntry } from './ledger';
import type { SetupPart, SetupPlace } from './part';

export interface FileChange {
  readonly file: string;
  readonly what: string;
  /** The lines that are new, for a preview. */
  readonly added: readonly string[];
  /** `undefined` where there is no file. */
  readonly from: string | undefined;
  readonly to: string | undefined;
  /** What the ledger says of the file afterwards. */
  readonly entry: LedgerEntry | undefined;
}

function readText(file: string): string | undefined {
  const bytes = readBytes(file);
  const { text, fault } = bytes ? decode(bytes) : { text: undefined, fault: undefined };
  if (fault) throw new Refusal('unreadable', `${file}, line ${fault.line}: ${fault.message}`, 'Nothing was changed.');
  return text;
}

export function eventsRegistered(agent: Agent, place: SetupPlace): string[] {
  const hooks = agent.setup.hooks(place);
  return hooks.registered(readText(hooks.file) ?? '');
}

const hooksFile = (agent: Agent, place: SetupPlace): string => agent.setup.hooks(place).file;

const instructionsOf = ({ setup }: Agent, place: SetupPlace): SetupPart[] =>
  setup.instructions?.(place) ?? instructionParts(place);

export const setupParts = (agent: Agent, place: SetupPlace): SetupPart[] => [
  agent.setup.hooks(place),
  ...(agent.setup.approval ? [agent.setup.approval(place)] : []),
  ...instructionsOf(agent, place),
];

function hasHooks(agent: Agent, place: SetupPlace): boolean {
  try {
    return eventsRegistered(agent, place).length > 0;
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}

const hasAnyHooks = (agent: Agent, place: SetupPlace): boolean =>
  [false, true].some((project) => hasHooks(agent, { ...place, project }));

export const isSetUp = (agent: Agent, place: SetupPlace): boolean =>
  hasLauncher(place.env) && hasAnyHooks(agent, place);

/** The user's hooks serve every project, while each project needs its own block of instructions. */
export const isSetupDue = (agent: Agent, place: SetupPlace): boolean =>
  !hasAnyHooks(agent, place) || instructionsOf(agent, place).some(({ file }) => !hasBlock(readIfPresent(file) ?? ''));

/** Hooks that came with a clone, and the merge driver, are in no ledger and need the launcher as much. */
export function removeIdleLauncher(all: readonly Agent[], place: SetupPlace): void {
  const isInLedger = pruneLedger(place.env).some(({ hasHooks }) => hasHooks);
  if (isInLedger || all.some((agent) => hasAnyHooks(agent, place))) return;
  if (runGit(place.root, ['config', 'merge.carryover.driver']) === undefined) removeLauncher(place.env);
}

/** Reads and computes, and writes nothing. A file that does not parse is refused here. */
export function planSetup(agent: Agent, place: SetupPlace): FileChange[] {
  return planFiles(setupParts(agent, place), place, (file, parts, from, known) => {
    const to = parts.reduce((text, part) => part.add(text), from ?? '');
    const entry = {
      before: withoutParts(parts, from, known) ?? null,
      after: to,
      madeFolder: madeFolderFor(file, readLedger(place.env)),
      hasHooks: file === hooksFile(agent, place),
    };
    return { to, entry };
  });
}

/** What another agent, or this one's hooks in the other place, still use stays. */
export function planRemoval(agent: Agent, all: readonly Agent[], place: SetupPlace): FileChange[] {
  const otherPlace = { ...place, project: !place.project };
  const inOtherPlace = hooksFile(agent, otherPlace) !== hooksFile(agent, place) && hasHooks(agent, otherPlace);
  const byOthers = all.some((other) => other !== agent && hasAnyHooks(other, place));
  const isKept = (part: SetupPart): boolean =>
    (inOtherPlace && part.file !== hooksFile(agent, place)) || (byOthers && part.shared === true);
  const parts = setupParts(agent, place).filter((part) => !isKept(part));
  return planFiles(parts, place, (_, ofFile, from, known) => ({ to: withoutParts(ofFile, from, known) }));
}

/** The original bytes if nobody has touched the file since, else the file with our parts cut out. */
function withoutParts(parts: readonly SetupPart[], text: string | undefined, known?: LedgerEntry): string | undefined {
  if (text === undefined) return undefined;
  if (known?.after === text) return known.before ?? undefined;
  const rest = parts.reduce((current, part) => part.remove(current), text);
  const wasOurs = known ? known.before === null : rest !== text;
  return wasOurs && /^\s*(?:\{\s*(?:"version": 1\s*)?\})?\s*$/.test(rest) ? undefined : rest;
}

function planFiles(
  parts: readonly SetupPart[],
  { env, root }: SetupPlace,
  compute: (
    file: string,
    parts: readonly SetupPart[],
    from: string | undefined,
    known: LedgerEntry | undefined,
  ) => { to: string | undefined; entry?: LedgerEntry },
): FileChange[] {
  const ledger = readLedger(env);
  return [...new Set(parts.map(({ file }) => file))].flatMap((file) => {
    // A link that came with a clone must not lead our writes out of it. The user's own may, as to their dotfiles.
    if (isInside(root, file) && !isInside(root, homeOf(env))) confine({ root }, file);
    const ofFile = parts.filter((part) => part.file === file);
    const from = readText(file);
    const { to, entry } = compute(file, ofFile, from, ledger[file]);
    const added = entry && to !== undefined ? addedLines(file, from ?? '', to) : [];
    return to === from ? [] : [{ file, what: ofFile.map(({ what }) => what).join(', and '), added, from, to, entry }];
  });
}

/** Settings are compared by value: a line of the user's that only gains a comma is not ours. */
function addedLines(file: string, from: string, to: string): string[] {
  if (/\.jsonc?$/.test(file))
    return JSON.stringify(additions(parseSettings(from, file), parseSettings(to, file)) ?? {}, null, 2).split('\n');
  const old = new Set(from.split(/\r?\n/));
  return to.split(/\r?\n/).filter((line) => !old.has(line));
}

export async function applySetup(changes: readonly FileChange[], { env }: SetupPlace): Promise<void> {
  const emptied: { file: string; madeFolder: string }[] = [];
  for (const { file, from, to, entry } of changes) {
    const madeFolder = readLedger(env)[file]?.madeFolder;
    await updateFile(file, (text) => {
      if (text !== from) throw new Refusal('write-failed', `${file} was changed meanwhile.`, 'Run the command again.');
      return { text: to, result: undefined };
    });
    recordInLedger(env, file, entry);
    if (to === undefined) fs.rmSync(file, { force: true });
    if (to === undefined && madeFolder) emptied.push({ file, madeFolder });
  }
  for (const { file, madeFolder } of emptied) {
    for (const folder of ancestorsOf(path.dirname(file)))
      if (isInside(madeFolder, folder) && fs.existsSync(folder) && namesIn(folder).length === 0) fs.rmdirSync(folder);
  }
}
