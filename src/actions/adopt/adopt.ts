import * as v from 'valibot';
import { Refusal } from '../../core/refusal';
import { inspectFeature } from '../../session/adopt/feature';
import { findAdoptable, type Candidate } from '../../session/adopt/find';
import { ADOPTABLE_TYPES } from '../../session/adopt/inspect';
import { LOG_AND_QUESTION_KINDS, namesClaudeLogs } from '../../session/adopt/logsAndQuestions';
import { CLAUDE_LOGS } from '../../session/logs/folder';
import { adoptedPath } from '../../store/documents/adoptedPath';
import { defineAction } from '../action';
import type { Context } from '../context';
import { choice, line, toggle } from '../inputs';
import { candidatesText } from './found';
import { followedText, followMoves, keysAt, release, releasedText, type Followed, type Released } from './links';
import { adoptedText, take, type Adopted } from './take';
import { fileOf, FIRST_SESSION } from './target';

interface Listed {
  readonly outcome: 'listed';
  readonly dryRun: true;
  readonly candidates: readonly Candidate[];
}

/** What adopting this path has pointed the session at. A feature's `spec.md` stands for its folder. */
function placeToRelease(context: Context, given: string): string {
  const { workspace } = context;
  const file = fileOf(context, given);
  if (namesClaudeLogs(workspace, given, file)) return adoptedPath(workspace, CLAUDE_LOGS);
  const feature = keysAt(context.session(), file).length > 0 ? undefined : inspectFeature(workspace, file);
  return feature ? adoptedPath(workspace, feature.path) : file;
}

export const adopt = defineAction({
  name: 'adopt',
  summary: 'Use a plan, ticket list or decision log that you already have, in place and in its own form.',
  details: `The file is not changed: the session's PLANS.md points at it. Where there is no session, one called "${FIRST_SESSION}" is made. With no PATH, it lists what it finds in the usual places.`,
  effect: 'privileged',
  input: v.strictObject({
    path: v.optional(
      line(
        'PATH',
        `A Markdown file, a feature's folder, a folder with a file per record, or "${CLAUDE_LOGS}" for Claude Code's session logs.`,
      ),
    ),
    as: v.optional(
      choice(
        [...ADOPTABLE_TYPES.map((type): string => type.kind), ...LOG_AND_QUESTION_KINDS],
        'Take only this kind of record from it.',
      ),
    ),
    section: v.optional(
      line('NAME', "Of a file of steps, this session's section. By default its namesake, else the active one."),
    ),
    ownOnly: toggle('Of a folder of logs, leave out those that name no session.'),
    dryRun: toggle('Say what is found, and change nothing.'),
    replace: toggle('Also where the session has records of that kind. They stay on disk, and are no longer shown.'),
    undo: toggle("Stop using it, and go back to the session's own file."),
    moved: toggle('Follow the adopted files that were moved or archived to their new place.'),
  }),
  positional: ['path'],
  examples: ['specs/001-login', 'docs/adr --dry-run', 'HANDOFF.md --as failures', 'TICKETS.md --undo'],
  async run({ path, undo, moved, dryRun = false, ...wish }, context): Promise<Listed | Released | Followed | Adopted> {
    const help = 'Run "carryover adopt --help".';
    if (moved && (path ?? undo ?? wish.as) !== undefined)
      throw new Refusal('usage', '--moved finds the new place itself, so it takes no PATH, --as or --undo.', help);
    if (moved) return followMoves(context.session(), dryRun);
    if (path === undefined && (undo ?? wish.as) !== undefined) throw new Refusal('usage', 'PATH is missing.', help);
    if (path === undefined) return { outcome: 'listed', dryRun: true, candidates: findAdoptable(context.workspace) };
    if (undo) return release(context.session(), placeToRelease(context, path), wish.as, dryRun);
    return take(context, { ...wish, path, dryRun });
  },
  present(output) {
    if (output.outcome === 'listed') return candidatesText(output.candidates);
    if (output.outcome === 'released') return releasedText(output);
    return output.outcome === 'moved' ? followedText(output) : adoptedText(output);
  },
});
