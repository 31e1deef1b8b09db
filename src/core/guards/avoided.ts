import type { FileWrite } from '../tools/call';
import { inlineCodeOf } from '../tools/inlineCode';
import type { SimpleCommand } from '../tools/shellSyntax';
import { stepsOf } from '../tools/steps';
import { parseShell } from '../tools/variables';
import { usesAvoided } from './avoidedCommand';
import { countWordUses } from './bareWord';
import type { Attempt, Rule } from './guard';
import { countUses, folded, isBareWord } from './uses';

const PROSE_FILE =
  /(?:\.(?:md|mdx|markdown|rst|adoc|log)|(?:^|\/)(?:(?:README|CHANGELOG|NOTES|TODO)(?:\.txt)?|\.\w*ignore))$/i;

/** The text before and after a write. An edit's fragment is put in its place, since that may be inside a comment. */
function sidesOf({ path, added, removed, whole, gone }: FileWrite, { contentOf }: Attempt): [string, string] {
  const content = contentOf?.(path) ?? '';
  if (gone === 'deleted') return [content, ''];
  // A notebook's edit does not say which text it replaces.
  if (whole === true || (!removed && path.endsWith('.ipynb'))) return [content || removed, added];
  const [head = '', tail, ...more] = removed ? content.split(removed, 3) : [];
  return tail === undefined || more.length > 0 ? [removed, added] : [content, head + added + tail];
}

/**
 * The write that brings the text in, if the call leaves more of it in code than there was: moving it is no adding.
 * Prose counts only where the record names a prose file.
 */
export function writeAdding(
  needle: string,
  { paths = [] }: Rule,
  attempt: Attempt,
  counts: (path: string) => boolean = () => true,
): FileWrite | undefined {
  const isHeld = ({ added }: FileWrite): boolean => folded(added.normalize('NFC')).includes(folded(needle));
  if (!needle || !attempt.writes.some(isHeld)) return undefined;
  const readsProse = paths.some((glob) => PROSE_FILE.test(glob));
  const gains = attempt.writes
    .filter(({ path }) => (readsProse || !PROSE_FILE.test(path)) && counts(path))
    .map((write) => {
      const isLiteral = !isBareWord(needle) || PROSE_FILE.test(write.path) || write.path.endsWith('.ipynb');
      const count = (text: string): number =>
        isLiteral ? countUses(text.normalize('NFC'), needle) : countWordUses(text, needle, write.path);
      const [before = 0, after = 0] = sidesOf(write, attempt).map(count);
      return { write, gain: after - before };
    });
  return gains.reduce((sum, { gain }) => sum + gain, 0) > 0 ? gains.find(({ gain }) => gain > 0)?.write : undefined;
}

/** An attempt's commands have lost their wrappers, so one that is itself avoided is looked for in the line. */
const runsWrapped = (needle: string, commands: readonly SimpleCommand[]): boolean =>
  commands.some(
    ({ words, substitutions }) =>
      `${words.join(' ')} `.startsWith(`${needle} `) || substitutions?.some((inner) => runsWrapped(needle, inner)),
  );

/** Whether one of the call's commands uses the text in this project, or hands an interpreter code that does. */
export function commandUses(needle: string, { commands, source, inProject }: Attempt): boolean {
  const uses = (command: readonly string[], input?: string): boolean => {
    const code = isBareWord(needle) ? (inlineCodeOf(command, input) ?? '') : '';
    // Asking a library for its version is only a look.
    return usesAvoided(command, needle) || (!/version/i.test(code) && countWordUses(code, needle, '') > 0);
  };
  if (/^(?:sudo|nohup)\b/.test(needle) && source !== undefined) return runsWrapped(needle, parseShell(source));
  if (source === undefined) return commands.some((command) => uses(command));
  return stepsOf(source).some(
    (step) => uses(step.words, step.input) && (!inProject || inProject(step.folder) !== undefined),
  );
}
