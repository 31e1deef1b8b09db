import { expect, test } from 'vitest';
import { createProject } from '../support/cli.js';
import { runHostSuite } from '../support/editor/index.js';

test('the extension-host suite passes', async () => {
  const project = createProject(
    {
      '.gitignore': 'store/\n',
      'README.md': 'T-001\n',
      'docs/LOG.md': '## F-001 localStorage\n- Why: another origin\n- Tickets: T-001\n',
      'store/.carryover/.gitignore': '*\n',
      'store/login/PLANS.md':
        '---\nfailures: docs/LOG.md\n---\n## Goal\n\nSee t-1, shop/T-001, gone/T-001, D-001, F-001.\n',
      'store/login/TICKETS.md': '- [ ] T-001 Endpoint (Blocked: no keys)\n  - tickets/T-001-endpoint.md\n',
      'store/login/tickets/T-001-endpoint.md': '# T-001 Endpoint\n\n- [x] returns 200\n- [ ] returns 401\n',
      'store/login/DECISIONS.md': '## Active\n\n- D-001 Use JWT\n',
      'store/shop/TICKETS.md': '# Tickets\n\n- [x] T-001 Cart\n',
      '../home/.carryover/bin/carryover': 'an old launcher',
      '../home/.carryover/runtime/installed.json': '{ "version": "0.0.1" }',
    },
    { git: true },
  );
  const settings = { 'carryover.agents': { wait: ['sleep', '600'] } };
  const options = { testsPath: 'test/editor/host.suite.cjs', folder: project.root, home: project.home, settings };
  expect(await runHostSuite(options)).toBe(0);
});
