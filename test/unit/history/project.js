import fs from 'node:fs';
import { snapshot } from '../../support/cli.js';
import { projectInProcess } from '../../support/inProcess.js';

export const TICKETS = 'store/login/TICKETS.md';

/** Every document, without local state. */
export const documents = (project) =>
  Object.fromEntries(Object.entries(snapshot(project.root)).filter(([name]) => name.endsWith('.md')));

export const titles = (project, kind = 'tickets') =>
  project
    .reader()
    .records(kind)
    .records.map(({ id, title }) => `${id} ${title}`)
    .sort();

export const editByHand = (project, file, from, to) => project.write(file, project.read(file).replace(from, to));

export const removeStore = (project) => fs.rmSync(project.path('store'), { recursive: true });

export const losses = async (project) => (await project.act('inbox list')).items.filter(({ kind }) => kind === 'loss');

export function commit(project) {
  project.git('add', '-A');
  project.git('commit', '-qm', 'Work');
}

/** A repository that has T-001 committed. */
export async function committedProject(files) {
  const project = await projectInProcess({ 'src/a.js': 'a\n', ...files }, { git: true });
  await project.act('ticket add', { title: 'Login' });
  commit(project);
  return project;
}

/** That, and then T-001 done, T-002, D-001 and F-001, none of them committed. */
export async function projectWithUncommittedRecords() {
  const project = await committedProject();
  await project.act('ticket done', { id: 'T-001' });
  await project.act('ticket add', { title: 'Logout', body: 'On every device' });
  await project.act('decision add', { title: 'Use JWT', why: 'No shared store' });
  await project.act('failure add', { title: 'Polling', why: 'Too slow' });
  return project;
}
