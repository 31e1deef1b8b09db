import { expect, test } from 'vitest';
import { conversation } from '../../support/hooks.js';
import { showView } from './dashboard.mjs';
import { button, seriousFaults, shareEditor } from './sessions.js';

const shared = shareEditor();

test('the block on show is the one that is sent, and a statement becomes a decision or is forgotten in a click', async () => {
  const { tab, project } = shared;
  const session = await shared.show({ 'TICKETS.md': '- [ ] T-001 Login\n' }, 'briefing');
  const agent = conversation(project, { id: `${session.id}-7f3a`, session: session.id });
  agent.start();
  const prompts = [
    'Build the <b>login</b> page.\nAlways use pnpm.',
    '답은 한국어로 해줘',
    'I told you, my cat is Miso',
  ];
  for (const prompt of prompts) agent.prompt(prompt);
  agent.stop();
  const shown = async () => (await tab.locator('.briefing-text .line').allTextContents()).join('\n');
  await expect.poll(shown).toBe(agent.start('compact').context.replace('</briefing>\n\n', '</briefing>\n'));
  expect(await seriousFaults(tab, 'here')).toEqual([]);

  const block = tab.getByRole('region', { name: 'Your own words' });
  await button(block, 'Make It a Decision: 답은 한국어로 해줘').click();
  await block.getByText('답은 한국어로 해줘').waitFor({ state: 'detached' });
  await button(block, 'Make It a Decision: Build the <b>login</b> page.').click();
  await tab.getByRole('menuitem', { name: 'Always use pnpm.' }).click();
  await block.getByText('Always use pnpm.').waitFor({ state: 'detached' });
  expect(JSON.parse(session.run('show', '--json')).decisions).toMatchObject([
    { title: '답은 한국어로 해줘', quote: '답은 한국어로 해줘', by: 'user' },
    { quote: 'Always use pnpm.', by: 'user' },
  ]);

  await showView(tab, 'timeline');
  await tab.getByText('You had to say it again').waitFor();
  await showView(tab, 'briefing');
  await button(block, 'Forget for Good: I told you, my cat is Miso').click();
  await expect.poll(shown).not.toContain('Miso');
  expect(session.run('said') + session.run('activity')).not.toContain('Miso');
});
