import { onlyChecks } from '../core/guards/repeat';
import { isBareWord } from '../core/guards/uses';

interface Guarded {
  readonly avoid?: readonly string[] | undefined;
  readonly commands?: readonly string[] | undefined;
}

const quoted = (texts: readonly string[]): string => texts.map((text) => `"${text}"`).join(', ');

/** How a record's guards will match, so that whoever wrote it is not surprised later. */
export function guardNotes({ avoid = [], commands = [] }: Guarded): string[] {
  const notes: [readonly string[], string][] = [
    [avoid.filter(isBareWord), 'A guard stops this where it is imported, installed, run or called, and not in prose'],
    [
      avoid.filter((text) => !isBareWord(text)),
      'A guard stops this where new code or a command holds it, letter for letter',
    ],
    [commands.filter(onlyChecks), 'Never stopped, since it is a test, build or linter'],
  ];
  return notes.flatMap(([texts, note]) => (texts.length > 0 ? `${note}: ${quoted(texts)}.` : []));
}
