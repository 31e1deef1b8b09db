import { expect, test } from 'vitest';
import { findAction } from '../../src/actions';
import { replyOf } from '../../src/actions/masking';
import { snapshot } from '../support/cli.js';
import { conversationInProcess, projectInProcess } from '../support/inProcess.js';
import { SECRETS } from '../support/secret-shapes.js';

const [, TOKEN] = SECRETS.find(([, secret]) => secret.startsWith('ghp_'));
const TEXT = `${TOKEN} was used`;

test('what an agent records is masked in the files and their names, and the reply says so', async () => {
  const project = await projectInProcess({ 'notes.txt': 'Notes\n' });
  const agent = conversationInProcess(project);
  for (const [name, input] of [
    ['ticket add', { title: TEXT, body: TEXT, criterion: [TEXT] }],
    ['ticket note', { id: 'T-001', text: TEXT }],
    ['ticket block', { id: 'T-001', reason: TEXT }],
    ['ticket edit', { id: 'T-001', description: `${TEXT} twice` }],
    ['decision add', { title: TEXT, why: TEXT, avoid: [TEXT], link: [`https://${TOKEN}@host.test/`] }],
    ['remember', { text: `Rotate ${TOKEN}` }],
    ['failure add', { title: TEXT, why: TEXT, command: [`deploy --token ${TOKEN}`] }],
    ['reference add', { source: `https://host.test/?access_token=${TOKEN}`, takeaway: [TEXT], use: [TEXT] }],
    ['progress add', { next: [TEXT] }],
    ['plan set', { goal: TEXT, doneWhen: [TEXT] }],
    ['fact add', { text: TEXT, source: 'notes.txt' }],
    ['memory propose', { text: TEXT }],
    ['wrap', { did: [TEXT] }],
  ])
    expect(replyOf(findAction(name), await agent.act(name, input)), name).toContain('A secret was stored as [masked]');
  expect(JSON.stringify(snapshot(project.root)).toLowerCase()).not.toContain(TOKEN.slice(4, 16).toLowerCase());
  expect((await project.act('check')).problems).toEqual([]);
  const repeat = { tool_name: 'Bash', tool_input: { command: `deploy --token ${TOKEN}` } };
  await agent.start();
  expect((await agent.before(repeat)).block).toContain('F-001');
});

test('ordinary code is recorded as it is', async () => {
  const agent = conversationInProcess(await projectInProcess());
  const title = "Send credentials: 'include' with API_KEY=$API_KEY";
  expect(await agent.act('ticket add', { title })).toEqual(expect.not.objectContaining({ masked: true }));
  expect((await agent.act('ticket show', { id: 'T-001' })).title).toBe(title);
  expect((await agent.act('plan set', { gate: ['test=SECRET_KEY=test pytest'] })).gates).toEqual([
    { name: 'test', command: 'SECRET_KEY=test pytest' },
  ]);
});

test('check finds a secret that the person typed, without repeating it', async () => {
  const project = await projectInProcess();
  await project.act('ticket add', { title: 'Deploy', body: `Use ${TOKEN}` });
  project.write('store/login/notes.md', `# Notes\nPGPASSWORD=tangerine\nPGPASSWORD=sample1 <!-- not a secret -->\n`);
  const { problems } = await project.act('check');
  expect(problems.map(({ file, line }) => `${file}:${line}`)).toEqual([
    'store/login/notes.md:2',
    'store/login/tickets/T-001-deploy.md:7',
  ]);
  expect(JSON.stringify(problems)).not.toContain(TOKEN);
});
