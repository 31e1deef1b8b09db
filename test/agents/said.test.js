import { expect, onTestFinished, test } from 'vitest';
import { openAgentTerminal, runAgent, setUpProject } from '../support/agents/index.js';

const RULE = '답은 항상 한국어로 하고, never commit unless I say';

const blockIn = ({ text }) => text.match(/<said>\n[^]*?<\/said>/g)?.at(-1) ?? '';

test("a rule typed to Claude Code outlasts ten prompts and a compaction, and reaches Codex's first request", async () => {
  const project = setUpProject(['claude', 'codex']);
  const chores = Array.from({ length: 10 }, (_, n) => `Move button ${n + 1} to the left`);
  // The last prompt takes two rounds of tools, and the second fills the context.
  const script = [...chores.map(() => ({ say: 'Moved.' })), { shell: 'ls' }, { shell: 'ls' }];
  const claude = await openAgentTerminal({ ...project.launch('claude'), script, compactAfter: script.length });
  onTestFinished(() => claude.close());
  for (const prompt of [RULE, ...chores]) {
    await claude.send(prompt);
    await claude.waitForTurn(({ text }) => text.includes(prompt));
  }
  await expect.poll(() => claude.requests[claude.model.firstAfterCompaction], { timeout: 60_000 }).toBeDefined();
  const woken = claude.requests[claude.model.firstAfterCompaction];
  expect(blockIn(woken)).toContain(`\n- ${RULE}\n- ${chores[0]}\n`);
  expect(blockIn(woken)).toContain(`- ${chores[9]} [not answered yet]`);
  expect(woken.text.replace(blockIn(woken), '')).not.toContain(RULE);
  await claude.close();

  const codex = await runAgent({ ...project.launch('codex'), prompt: 'Run the nightly job' });
  expect(blockIn(codex.turns[0])).toContain(`\n- ${RULE}\n`);
  expect(project.json('said').statements.map(({ text }) => text)).toEqual([RULE, ...chores]);
});
