import fs from 'node:fs';
import { expect, test } from 'vitest';
import { AGENTS, ALLOW_TOOLS, briefingIn, recording, runAgent, setUpProject } from '../support/agents/index.js';
import { timesIn } from './recorded-project.js';

const PACKAGE = `{
  "name": "shop",
  "scripts": { "postinstall": "touch installed" },
  "dependencies": {
  }
}
`;

test.each(AGENTS)('%s: a remembered "no new dependencies" stops npm i and the edit, and not npm ci', async (agent) => {
  const project = setUpProject(agent, {
    files: {
      'package.json': PACKAGE,
      'package-lock.json': '{ "name": "shop", "lockfileVersion": 3, "packages": { "": { "name": "shop" } } }',
      '.npmrc': 'offline=true\naudit=false\nfund=false\nupdate-notifier=false\n',
    },
  });
  const from = '  "dependencies": {';
  const { turns } = await runAgent({
    ...project.launch(agent),
    args: ALLOW_TOOLS[agent],
    prompt: 'Colour the output. No new dependencies, please.',
    script: [
      recording('remember "No new dependencies" --guard dependencies'),
      { shell: 'npm i chalk' },
      { edit: { path: project.path('package.json'), from, to: `${from}\n    "chalk": "^5.3.0"` } },
      { shell: 'npm ci' },
    ],
  });
  const last = turns.at(-1);
  expect(briefingIn(turns[0])).toContain('remember "TEXT" --quote');
  expect(timesIn(last, 'This adds a new dependency, chalk, against a rule')).toBeGreaterThan(0);
  expect(timesIn(last, 'This adds a new dependency, chalk in package.json, against a rule')).toBeGreaterThan(0);
  expect(project.read('package.json')).toBe(PACKAGE);
  expect(fs.existsSync(project.path('installed'))).toBe(true);
});
