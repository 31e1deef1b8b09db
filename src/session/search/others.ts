import type { Searchable } from '../../core/search/search';
import { oneLine, shorten } from '../../core/text';
import { relativePath } from '../../store/files/disk';
import type { Caller } from '../../store/state/conversations';
import { STATE } from '../../store/state/files';
import { loadMemory } from '../memory/file';
import type { SessionReader } from '../reader';
import { statementsOf } from '../said/statements';

type Found = Omit<Searchable, 'session' | 'kind'>;

function found(place: Pick<Found, 'id' | 'title' | 'file' | 'line'>, texts: readonly (string | undefined)[]): Found {
  const { id, title, file, line } = place;
  return { id, title, file, line, passages: [{ text: texts.filter(Boolean).join('\n'), file, line }] };
}

export const logRecords = (session: SessionReader): Found[] =>
  session
    .logs()
    .logs.toReversed()
    .map(({ id, summary, file, did, discovered, failed, next, files }) =>
      found({ id, title: summary, file, line: 1 }, [
        ...did,
        ...discovered,
        ...failed.flatMap(({ title, why }) => [title, why]),
        ...next,
        ...files,
      ]),
    );

/** Only approved ones, since a proposal may be another session's. */
export const lessonRecords = ({ workspace }: SessionReader): Found[] =>
  loadMemory(workspace).records.flatMap((lesson) =>
    lesson.status === 'approved' ? [found(lesson, [lesson.why, lesson.source, lesson.owner, lesson.retireWhen])] : [],
  );

export function questionRecords(session: SessionReader): Found[] {
  const { file, questions, mistakes } = session.questions();
  return [
    ...questions.map((row) => found({ ...row, title: row.question || row.concept, file }, [row.concept, row.category])),
    ...mistakes.map((row) => found({ ...row, title: row.mistake || row.pattern, file }, [row.pattern, row.fix])),
  ];
}

const TITLE_BYTES = 120;

/** What the person said. A statement's id is its number. */
export function saidRecords(session: SessionReader, caller: Caller): Found[] {
  const file = relativePath(session.workspace.root, STATE.said(session).path);
  return statementsOf(session, caller).map(({ number, text: typed }) => {
    const text = typed.normalize('NFC');
    const title = shorten(oneLine(text.slice(0, TITLE_BYTES * 2)), TITLE_BYTES);
    return found({ id: String(number), title, file, line: number + 1 }, [text]);
  });
}
