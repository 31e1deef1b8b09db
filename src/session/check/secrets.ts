import path from 'node:path';
import { linesWithSecrets } from '../../core/secrets';
import { filesOf } from '../../store/documents/mentions';
import { readStoreFile, TEXTS } from '../../store/documents/readFile';
import { namesIn } from '../../store/files/disk';
import type { Problem } from '../../store/problem';
import type { SessionReader } from '../reader';
import { otherFiles } from './otherFiles';

const ALLOWANCE = '<!-- not a secret -->';

const markdownIn = (folder: string): string[] =>
  namesIn(folder).flatMap((name) => (name.endsWith('.md') ? [path.join(folder, name)] : []));

/** What a person types is never masked for them, so it is pointed out. The message does not repeat it. */
export function secretProblems(session: SessionReader): Problem[] {
  const logs = session.logs().folder;
  const files = [...filesOf(session), ...otherFiles(session), ...markdownIn(session.dir)];
  return [...new Set([...files, ...(logs.outside ? [] : markdownIn(logs.dir))])].flatMap((each) => {
    const { file, value: text = '' } = readStoreFile(session.workspace, each, TEXTS);
    const isAllowed = (line: number): boolean =>
      text
        .split(/\r\n?|\n/, line)
        .at(-1)
        ?.includes(ALLOWANCE) ?? false;
    const message = `This looks like a secret. Remove it before you commit, or end the line with ${ALLOWANCE}.`;
    return linesWithSecrets(text).flatMap((line) => (isAllowed(line) ? [] : [{ file, line, message }]));
  });
}
