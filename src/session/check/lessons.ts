import type { Named } from '../../core/documents/dialect';
import { newId } from '../../core/documents/editing';
import { sameId } from '../../core/documents/ids';
import { changeLesson } from '../../core/documents/memory';
import type { LessonEntry } from '../../core/documents/memory/lesson';
import type { Workspace } from '../../store/workspace';
import { editMemory, loadMemory } from '../memory/file';
import type { Report } from './report';

/** Two branches may each have numbered a lesson alike. No record refers to one, so the later simply gets a new number. */
export async function renumberLessons(workspace: Workspace, report: Report): Promise<void> {
  const laterTwins = <L extends Named<LessonEntry>>(lessons: readonly L[]): L[] =>
    lessons.filter((lesson) => lessons.find(({ id }) => sameId(id, lesson.id)) !== lesson);
  for (const { file, line } of laterTwins(loadMemory(workspace).records))
    await report.attempt({ file, line }, () =>
      editMemory(workspace, (memory, language) => {
        const [twin] = laterTwins(memory.records);
        if (!twin) return { document: memory, result: undefined };
        const { document, record } = changeLesson(memory, twin, { id: newId(memory) }, language);
        return { document, result: `${twin.id} "${twin.title}" is now ${record.id}.` };
      }),
    );
}
