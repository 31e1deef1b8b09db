import fs from 'node:fs';
import path from 'node:path';
import { openTab } from '../../test/editor/dashboard/dashboard.mjs';
import { inEditor, ms, percentile, profiled, saverOf } from './stage.mjs';

const BETWEEN_MS = 500;

/** With an agent running, so that the board also works out what waits to be delivered. */
export function saving({ saves, profile }) {
  return inEditor(1000, async ({ editor, session, startAgent, host, browser }) => {
    const tab = await openTab(editor);
    await startAgent(tab);
    const save = await saverOf(tab, session);
    const times = [];
    const profiles = await profiled(profile ? [host, browser] : [], async () => {
      while (times.length < saves) times.push(await save(BETWEEN_MS));
    });
    for (const [index, each] of profiles.entries())
      fs.writeFileSync(path.join(profile, `${['host', 'page'][index]}.cpuprofile`), JSON.stringify(each));
    const spread = `median ${ms(percentile(times, 0.5))}, p95 ${ms(percentile(times, 0.95))}`;
    console.log(`Save to board, 1,000 tickets, ${saves} saves: ${spread} (target: p95 within 150 ms)`);
  });
}
