import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { conversationInProcess, projectInProcess } from '../../support/inProcess.js';
import { blockIn, edit, listed, talk, withSettings } from './conversations.js';
import { chores } from './statements.js';

const RULE = 'never commit unless I say';

describe('the block', () => {
  test('follows the briefing after a compaction, in the next conversation and in "brief --all"', async () => {
    const project = await projectInProcess();
    const first = await talk(project, ['Build the login page', '답은 한국어로 해줘', 'ok', 'drop the export ticket']);
    const { context } = await first.start('compact');
    expect(listed(context)).toEqual(['Build the login page', '답은 한국어로 해줘', 'drop the export ticket']);
    expect(blockIn(context)).toMatch(/already answered, not new requests.*still holds.*later wins.*on a conflict, ask/);

    const { text, said } = await project.act('brief', { all: true, conversation: 'c1' });
    expect(`${text}\n\n${said.text}`).toBe(context);
    expect(await project.act('brief')).not.toHaveProperty('said');
    const next = await conversationInProcess(project, { agent: 'codex', id: 'c2' }).start();
    expect(blockIn(next.context)).toBe(said.text);
  });

  test('marks the prompt that a compaction interrupted', async () => {
    const claude = await talk(await projectInProcess(), [RULE]);
    await claude.prompt('Add a logout button');
    expect(listed((await claude.start('compact')).context)).toEqual([RULE, 'Add a logout button [not answered yet]']);
  });

  test('leaves out the prompts that Codex keeps by itself', async () => {
    const project = await projectInProcess();
    await talk(project, [RULE]);
    const codex = await talk(project, ['always use pnpm'], { agent: 'codex', id: 'c2' });
    expect(listed((await codex.start('compact')).context)).toEqual([RULE]);
  });

  test('waits for the next hook behind a long briefing, and goes out once', async () => {
    const project = await projectInProcess(withSettings({ briefingBytes: 9500 }));
    for (const title of chores(45)) await project.act('decision add', { title, why: `because ${title}`.repeat(3) });
    const claude = await talk(project, [RULE]);
    expect(blockIn((await claude.start('compact')).context)).toBe('');
    const look = { tool_name: 'Bash', tool_input: { command: 'ls' } };
    expect(listed((await claude.before(look)).context)).toEqual([RULE]);
    expect(await claude.after(look)).toEqual({});
  });

  test('takes the room that is left, or as much as the setting says', async () => {
    const project = await projectInProcess();
    const prompts = [
      RULE,
      ...Array.from({ length: 12 }, (_, n) =>
        chores(300)
          .slice(n * 25, n * 25 + 25)
          .join('. '),
      ),
    ];
    const claude = await talk(project, prompts);
    const sent = async (saidBytes) => {
      fs.writeFileSync(project.path('.carryover.json'), JSON.stringify({ saidBytes }));
      return (await claude.start('compact')).context;
    };
    expect(Buffer.byteLength(await sent(undefined))).toSatisfy((bytes) => bytes > 8500 && bytes <= 9500);
    expect(Buffer.byteLength(blockIn(await sent(1000)))).toBeLessThanOrEqual(1000);
    expect(listed(await sent(1000))).toContain(RULE);
    expect(await sent(0)).not.toContain('<said>');
  });

  test('loses a sentence to the decision that quotes it, and a retired one does not bring it back', async () => {
    const project = await projectInProcess();
    const claude = await talk(project, [`Build the page. Also, ${RULE}.`, 'use pnpm and answer in Korean']);
    const sent = async () => listed((await claude.start('compact')).context);
    await claude.act('remember', { text: 'Do not commit unasked', quote: RULE });
    await claude.act('remember', { text: 'Answer in Korean', quote: 'answer in Korean' });
    expect(await sent()).toEqual(['Build the page.', 'use pnpm and answer in Korean']);
    await project.act('decision add', { title: 'Commit after each ticket', supersedes: ['D-001'] });
    expect(await sent()).toEqual(['Build the page.', 'use pnpm and answer in Korean']);
  });

  test('gives a subagent the rules, and a reviewer, an evaluator or another session nothing', async () => {
    const project = await projectInProcess();
    await project.act('session new', { id: 'billing' }, { sessionId: 'billing' });
    const claude = await talk(project, ['Build the login page', RULE, 'why is the header red?']);
    const spawn = async (type) => (await claude.send('SubagentStart', { agent_id: type, agent_type: type })).context;
    expect(listed(await spawn('Explore'))).toEqual([RULE]);
    expect(await spawn('code-reviewer')).not.toContain(RULE);

    const judge = conversationInProcess(
      { ...project, env: { ...project.env, CARRYOVER_ROLE: 'evaluator' } },
      { id: 'e' },
    );
    expect((await judge.start()).context).not.toContain(RULE);
    await judge.prompt('Judge the work harshly');
    expect(JSON.stringify(await judge.act('brief', { all: true }))).not.toContain(RULE);
    await expect(judge.act('said')).rejects.toThrow('not for an evaluator');
    expect((await project.act('said')).total).toBe(3);

    const other = conversationInProcess(project, { id: 'b', session: 'billing' });
    expect((await other.start()).context).not.toContain(RULE);
    const prying = (name, input) => project.act(name, input, { caller: other.caller });
    await expect(prying('said')).rejects.toThrow('its own session');
    expect((await prying('search', { text: 'commit' })).total).toBe(0);
    expect((await prying('brief', { all: true })).said.text).toBe('');
  });
});

describe('recall', () => {
  const FACTS = ['The invoice exporter is used by finance', 'legacyTaxRate is a percentage'];
  async function withFactsLeftOut() {
    const project = await projectInProcess(withSettings({ saidBytes: 375 }));
    const claude = await talk(project, ['Never push, and always ask before you commit', ...FACTS, ...chores(3)]);
    expect(blockIn((await claude.start('compact')).context)).not.toMatch(/invoice|legacy/);
    return { project, claude };
  }

  test('gives a sentence that was left out once, at a prompt about it', async () => {
    const { claude } = await withFactsLeftOut();
    expect(await claude.prompt('make the footer blue')).toEqual({});
    expect((await claude.prompt('add a column to the invoice export')).context).toContain(`\n- ${FACTS[0]}`);
    expect(await claude.prompt('sort the invoice export by date')).toEqual({});
  });

  test("gives it at an edit, by the file's name or a name in the code", async () => {
    const { project, claude } = await withFactsLeftOut();
    const told = async (...change) => (await claude.before(edit(project, ...change))).context ?? '';
    expect(await told('src/footer.ts')).not.toContain('said this earlier');
    expect(await told('src/invoiceExporter.ts')).toContain(FACTS[0]);
    expect(await told('src/sum.ts', 'total * legacyTaxRate')).toContain(FACTS[1]);
    expect(await told('src/invoiceExporter.ts', 'legacyTaxRate')).not.toContain('said this earlier');
  });
});

describe('reminders', () => {
  /** The places of the prompts at which the reply matched. */
  async function placesOf(pattern, conversation, prompts) {
    const places = [];
    for (const [at, prompt] of prompts.entries())
      if (pattern.test((await conversation.prompt(prompt)).context ?? '')) places.push(at);
    return places;
  }

  test('a rule earns a nudge of one line, at most once in five prompts', async () => {
    const claude = await talk(await projectInProcess(), []);
    const rules = 'git npm yarn sudo curl docker make'.split(' ').map((program) => `never run ${program}`);
    expect(await placesOf(/^Carryover: .* remember "RULE" --quote .*$/, claude, ['fix it', ...rules])).toEqual([1, 6]);
  });

  test.each([RULE, 'I told you not to commit', '커밋하지 말라고 했잖아'])('%j shows as a repeat', async (again) => {
    const project = await projectInProcess();
    await talk(project, [RULE, ...chores(2)]);
    const next = await talk(project, [], { id: 'c2' });
    expect((await next.prompt(again)).context).toContain('had to say this again');
    const { entries } = await project.act('activity');
    expect(entries.filter(({ type }) => type === 'repeat')).toMatchObject([{ text: again }]);
  });

  test('the agent is asked to file the rules once, before the block is full', async () => {
    const project = await projectInProcess(withSettings({ saidBytes: 1200 }));
    const claude = await talk(project, []);
    const prompts = chores(19);
    const [place, ...later] = await placesOf(/soon not all fit/, claude, prompts);
    expect(later).toEqual([]);
    const shorter = await projectInProcess(withSettings({ saidBytes: 1200 }));
    await talk(shorter, prompts.slice(0, place + 1));
    expect((await shorter.act('brief', { all: true })).said).toMatchObject({ leftOut: 0 });
    expect((await project.act('brief', { all: true })).said.leftOut).toBeGreaterThan(0);
  });

  test('rules are restated every 20 prompts or 100 tool calls, filed or not', async () => {
    const project = await projectInProcess();
    await project.act('remember', { text: 'Answer in Korean' });
    const claude = await talk(project, []);
    const restated = /rules still hold.*\n- Answer in Korean\n- never commit unless I say$/;
    expect(await placesOf(restated, claude, [RULE, ...chores(39)])).toEqual([19, 39]);
    const replies = [];
    while (replies.length < 100) replies.push(await claude.after({ tool_name: 'Read', tool_input: {} }));
    expect(replies.findIndex(({ context = '' }) => restated.test(context))).toBe(99);
  });
});
