// A session in which the person has typed a great deal, and the hooks that this could slow down.
import fs from 'node:fs';
import path from 'node:path';

const THINGS = 'loan hold fee receipt shelf kiosk member renewal barcode notice branch catalogue'.split(' ');
const FORMS = [
  (a, b, n) => `Add a ${a} filter to the ${b} page, number ${n}. It should keep the order that we have today.`,
  (a, b, n) => `why does the ${a} list show an error after step ${n}? The ${b} list is fine`,
  (a, b, n) => `Never let a ${a} change a ${b} in report ${n}. Then run the tests and tell me what failed.`,
  (a, b, n) => `${a} 화면에서 ${b} 버튼 ${n}번을 오른쪽으로 옮겨줘. 색은 그대로 두고`,
  (a, b, n) => `This broke the ${a}:\nTypeError: ${b} is undefined\n    at load (src/${b}.js:${n}:9)\nfix it please`,
];
const PER_CONVERSATION = 500;

const promptOf = (number) =>
  FORMS[number % FORMS.length](THINGS[number % THINGS.length], THINGS[(number * 7) % 11], number);

/** As journals, which the first hook takes in. */
export function addPrompts(root, { session, prompts }) {
  for (let first = 0; first < prompts; first += PER_CONVERSATION) {
    const conversation = { agent: 'claude', id: `earlier-${first}` };
    const folder = path.join(root, 'store', '.carryover', 'state', 'conversations', `claude-${conversation.id}`);
    const lines = Array.from({ length: Math.min(PER_CONVERSATION, prompts - first) }, (_, offset) => ({
      at: new Date(Date.now() - (prompts - first - offset) * 60_000).toISOString(),
      caller: { kind: 'conversation', ...conversation },
      ...{ session, type: 'request', text: promptOf(first + offset) },
    }));
    fs.mkdirSync(folder, { recursive: true });
    fs.writeFileSync(
      path.join(folder, 'binding.json'),
      JSON.stringify({ ...conversation, session, role: 'implementer' }),
    );
    const [startedAt, seenAt] = [lines[0], lines.at(-1)].map(({ at }) => Date.parse(at));
    const presence = { ...conversation, cwd: root, startedAt, seenAt, ended: true };
    fs.writeFileSync(path.join(folder, 'presence.json'), JSON.stringify(presence));
    fs.writeFileSync(path.join(folder, 'journal.jsonl'), lines.map((line) => `\n${JSON.stringify(line)}`).join(''));
  }
}

const LOG = Array.from({ length: 10_000 }, (_, line) => `10:00:00 INFO request ${line} was served in 12 ms, ok`).join(
  '\n',
);

const prompting = (name, prompt) => ({
  name,
  target: 'prompt',
  run: ({ hook }) => hook('UserPromptSubmit', { prompt }),
  expect: /^$|the user's rules still hold/,
});

export const PROMPT_PHASES = [
  [
    prompting(
      'hook at a prompt',
      'Show the overdue items first on the member page, and sort them by their return date',
    ),
    prompting('hook at a prompt in Korean', '회원 화면에서 연체된 항목을 먼저 보여주고 반납일 순서로 정렬해줘'),
    prompting('hook at a paste of 500 KB', `The import is slow, see the log\n${LOG}\nfind the slowest stage`),
    {
      // Each round names another old statement, since a sentence is recalled only once.
      name: 'hook at a prompt that recalls',
      target: 'prompt',
      prepare: (project, round) => (project.recalled = 1002 + round * FORMS.length),
      run: ({ hook, recalled }) => hook('UserPromptSubmit', { prompt: `What was report ${recalled} about again?` }),
      expect: /the user said this earlier/,
    },
    {
      name: 'briefing with their words',
      target: 'briefing',
      run: ({ hook }) => hook('SessionStart', { source: 'compact' }),
      expect: /<briefing>.*<said>.*Never let a/s,
    },
  ],
];
