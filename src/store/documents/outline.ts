import { readOutline, type Outline } from '../../core/documents/tools/outline';
import { toolOf, toolOfFiles, toolOfFolder } from '../../core/documents/tools/recognise';
import type { Tool } from '../../core/documents/tools/tool';
import { ifPossible, namesIn } from '../files/disk';
import type { Workspace } from '../workspace';
import { adoptedPath } from './adoptedPath';
import { PAGES, readStoreFile } from './readFile';

/** The tool that made a feature's folder, by its place or else by the files in it. */
export function toolOfFeature(workspace: Workspace, link: string): Tool | undefined {
  let names: string[] = [];
  ifPossible(() => (names = namesIn(adoptedPath(workspace, link))));
  return toolOfFolder(link) ?? toolOfFiles(names);
}

/** The files in which a plan, or a feature's folder, says what the work is for. They need not exist. */
export function outlineFiles(workspace: Workspace, link: string): string[] {
  const names = /\.md$/i.test(link) ? undefined : toolOfFeature(workspace, link)?.outline?.files;
  return (names?.map((name) => `${link}/${name}`) ?? [link]).map((file) => adoptedPath(workspace, file));
}

export function loadOutline(workspace: Workspace, link: string): Outline | undefined {
  const pages = outlineFiles(workspace, link).flatMap((file) => readStoreFile(workspace, file, PAGES).value ?? []);
  const [first] = pages;
  const tool = /\.md$/i.test(link) ? first && toolOf(link, first) : toolOfFeature(workspace, link);
  return first && readOutline(pages, tool?.outline ?? { goal: ['Goal'] });
}
