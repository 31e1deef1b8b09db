import fs from 'node:fs';
import path from 'node:path';
import { realPath } from '../../store/files/disk';
import { ancestorsOf } from '../../store/git/checkout';
import { instructionParts } from '../setup/instructions';
import type { SetupPart, SetupPlace } from '../setup/part';
import { claudeHome } from './protocol';

const OWN_NAMES = ['CLAUDE.md', path.join('.claude', 'CLAUDE.md'), 'CLAUDE.local.md'];

/** Claude Code reads AGENTS.md only where it finds none of its own files, in the project or in a folder above it. */
export function claudeInstructions(place: SetupPlace): SetupPart[] {
  const usersOwn = realPath(path.join(claudeHome(place.env), 'CLAUDE.md'));
  const filesIn = (folder: string): string[] =>
    OWN_NAMES.map((name) => path.join(folder, name)).filter(
      (file) => fs.existsSync(file) && realPath(file) !== usersOwn,
    );
  const here = filesIn(place.root);
  const isHiddenFromAbove = here.length === 0 && ancestorsOf(place.root).flatMap(filesIn).length > 0;
  // The file above is this machine's affair. A new CLAUDE.md would hide AGENTS.md from teammates too.
  return instructionParts(place, isHiddenFromAbove ? [path.join(place.root, 'CLAUDE.local.md')] : here);
}
