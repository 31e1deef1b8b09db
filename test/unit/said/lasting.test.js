import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { conversationInProcess, workspaceOf } from '../../support/inProcess.js';
import { committedProject, removeStore } from '../history/project.js';
import { listed, talk } from './conversations.js';

const RULE = 'never commit unless I say';
const PRIVATE = 'my landlord is Mr Quillfeather';
const kept = async (project) => (await project.act('said')).statements.map(({ number, text }) => `${number} ${text}`);
const sentToNew = async (project) => listed((await conversationInProcess(project, { id: 'new' }).start()).context);

function copiesHolding(project, words) {
  const entries = fs.readdirSync(workspaceOf(project).userDir, { recursive: true, withFileTypes: true });
  const files = entries.filter((entry) => entry.isFile()).map((entry) => path.join(entry.parentPath, entry.name));
  return files.filter((file) => fs.readFileSync(file).includes(words));
}

describe('after git clean -xfd', () => {
  test('what was said is still sent, and keeps its numbers', async () => {
    const project = await committedProject();
    const claude = await talk(project, [RULE, '금액은 항상 버림해']);
    project.git('clean', '-xfdq');
    expect(await sentToNew(project)).toEqual([RULE, '금액은 항상 버림해']);
    await claude.prompt('Always use pnpm');
    project.git('clean', '-xfdq');
    expect(await kept(project)).toEqual([`1 ${RULE}`, '2 금액은 항상 버림해', '3 Always use pnpm']);
  });

  test.each(['before', 'after'])(
    'what was forgotten %s it is in no copy, and no transcript brings it back',
    async (when) => {
      const project = await committedProject();
      const claude = await talk(project, [RULE, PRIVATE]);
      expect(copiesHolding(project, PRIVATE)).toHaveLength(1);
      if (when === 'after') project.git('clean', '-xfdq');
      await project.act('said forget', { number: 2 });
      expect(copiesHolding(project, PRIVATE)).toEqual([]);
      project.git('clean', '-xfdq');
      const transcript = path.join(project.scratch, 'transcript.jsonl');
      const line = (content) => ({
        type: 'user',
        message: { role: 'user', content },
        timestamp: '2025-01-01T09:00:00.000Z',
      });
      fs.writeFileSync(transcript, [RULE, PRIVATE].map((text) => `${JSON.stringify(line(text))}\n`).join(''));
      await claude.send('SessionStart', { source: 'resume', transcript_path: transcript });
      expect(await kept(project)).toEqual([`1 ${RULE}`]);
    },
  );

  test('what was typed to a mere reader still reaches no other conversation', async () => {
    const project = await committedProject();
    await talk(project, [RULE]);
    await talk(project, ['Always answer in haiku'], { id: 'reader', session: null });
    project.git('clean', '-xfdq');
    expect(await sentToNew(project)).toEqual([RULE]);
  });
});

describe('the copy beside the history', () => {
  const copyOf = (project) => copiesHolding(project, RULE)[0];

  test('gets a new prompt added, and is not written again whole', async () => {
    const project = await committedProject();
    const claude = await talk(project, [RULE]);
    const { ino } = fs.statSync(copyOf(project));
    await claude.prompt('금액은 항상 버림해');
    expect(fs.statSync(copyOf(project)).ino).toBe(ino);
    project.git('clean', '-xfdq');
    expect(await kept(project)).toEqual([`1 ${RULE}`, '2 금액은 항상 버림해']);
  });

  test('loses forgotten words at the next prompt, if it could not be written then', async () => {
    const project = await committedProject();
    const claude = await talk(project, [RULE, PRIVATE]);
    const [copy, outdated] = [copyOf(project), fs.readFileSync(copyOf(project))];
    await project.act('said forget', { number: 2 });
    fs.writeFileSync(copy, outdated);
    await claude.prompt('Always use pnpm');
    expect(copiesHolding(project, PRIVATE)).toEqual([]);
  });
});

describe('after the store is deleted', () => {
  test.each([
    ['come back with the session', 'restore', {}, [`1 ${RULE}`]],
    ['are not given to a new session of its name', 'session new', { id: 'login' }, []],
  ])('the words %s', async (_, action, input, statements) => {
    const project = await committedProject();
    await talk(project, [RULE]);
    removeStore(project);
    await project.act(action, input, { sessionId: null });
    expect(await kept(project)).toEqual(statements);
  });
});
