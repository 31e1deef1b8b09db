import { sectionAt } from '../../markdown/outline';
import { lineAt, type Page } from '../../markdown/page';
import { stateOfSection } from './words';

/** Whether the lines all stand right under one heading, which names a status and not a category. */
export function shareStatusHeading(page: Page, lines: readonly number[]): boolean {
  const [section, ...others] = lines.map((number) => {
    const line = lineAt(page, number);
    const own = sectionAt(page, line);
    return own?.heading === line ? own.parent : own;
  });
  return stateOfSection(section?.heading.content ?? '') !== undefined && others.every((other) => other === section);
}
