// Usage: npm run screenshots                                the README's, into media/screenshots/
//        npm run screenshots -- --all FOLDER [--locale ko]  every view in every state, to look through
//        npm run screenshots -- --day FOLDER [--locale ko]  a day's work in the sidebar, on boards of three sizes
import fs from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { generateSession } from '../bench/generate.mjs';
import { EXTENSION, pickSession, setTheme, showView, VIEWS } from '../test/editor/dashboard/dashboard.mjs';
import { shootDay } from './screenshots/day.mjs';
import { capture, onStage } from './screenshots/stage.mjs';
import { playStory, STORIES } from './screenshots/story.mjs';

function shootReadme(into) {
  const prepare = (project) => playStory(project, STORIES.en);
  return onStage({ locale: 'en', viewport: { width: 1500, height: 800 }, prepare }, async (stage) => {
    const { folder, tab, sidebar } = stage;
    await setTheme(folder, tab, 'dark');
    await pickSession(tab, 'late-fees');
    await tab.locator('[data-record="T-003"] .card-title').click();
    await tab.locator('.changed-file').first().waitFor();
    await capture(stage, path.join(into, 'board.png'));

    await showView(sidebar, 'failures');
    await showView(tab, 'briefing');
    await capture(stage, path.join(into, 'briefing.png'));

    await setTheme(folder, tab, 'light');
    await showView(sidebar, 'inbox');
    await showView(tab, 'decisions');
    await capture(stage, path.join(into, 'decisions.png'));
  });
}

function shootAll(into, locale) {
  const { session: example, ticket, word } = STORIES[locale];
  function prepare(project) {
    playStory(project, STORIES[locale]);
    project.carryover(['session', 'new', 'empty']);
    generateSession(project.folder, { id: 'large', tickets: 400 });
  }
  return onStage({ locale, viewport: { width: 1400, height: 800 }, prepare }, async (stage) => {
    const frames = [stage.sidebar, stage.tab];
    const inBoth = async (act) => {
      for (const frame of frames) await act(frame);
    };
    const states = [
      ...['dark', 'light', 'contrast'].map((theme) => [example, theme]),
      ['empty', 'light'],
      ['large', 'dark'],
    ];
    for (const [session, theme] of states) {
      const shoot = (name) => capture(stage, path.join(into, `${locale}-${session}-${theme}-${name}.png`));
      await pickSession(stage.tab, session);
      await setTheme(stage.folder, stage.tab, theme);
      for (const view of VIEWS) {
        await inBoth((frame) => showView(frame, view));
        if (view === 'search') await inBoth((frame) => frame.getByRole('textbox').fill(word));
        await shoot(view);
      }
      if (session !== example) continue;
      await inBoth((frame) => showView(frame, 'board'));
      await inBoth((frame) => frame.locator(`[data-record="${ticket}"] .card-title`).click());
      await shoot('ticket');
      await inBoth((frame) => frame.locator('.detail .codicon-close').click());
    }
  });
}

const { values } = parseArgs({
  options: { all: { type: 'string' }, day: { type: 'string' }, locale: { type: 'string', default: 'en' } },
});
if (!Object.hasOwn(STORIES, values.locale)) throw new Error(`--locale is en or ko, not "${values.locale}".`);
if (!fs.existsSync(path.join(EXTENSION, 'dist/webview.js'))) throw new Error('Run "npm run build" first.');
const into = path.resolve(values.all ?? values.day ?? path.join(EXTENSION, 'media/screenshots'));
fs.mkdirSync(into, { recursive: true });
const shoot = values.all ? shootAll : values.day ? shootDay : shootReadme;
await shoot(into, values.locale);
console.log(`The screenshots are in ${into}.`);
