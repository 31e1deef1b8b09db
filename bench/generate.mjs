// Invented stores of any size, the same on every run.
// Usage: node bench/generate.mjs FOLDER [TICKETS] [SESSIONS]
import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';

const WORDS = {
  en: {
    verbs: ['Cache', 'Validate', 'Retry', 'Index', 'Paginate', 'Export', 'Encrypt'],
    things: ['loan history', 'member cards', 'late fees', 'search results', 'holds', 'receipts', 'shelf labels'],
    places: ['in the kiosk', 'for branch staff', 'on the public site', 'during import', 'in the nightly job'],
    title: (verb, thing, place) => `${verb} ${thing} ${place}`,
    reason: 'the catalogue service times out on requests of more than 500 items',
    instead: 'send the items in batches of 100',
    criteria: ['Criteria', 'An empty list is handled', 'A test covers the slow path'],
    sections: ['Context', 'Decision', 'Rationale'],
  },
  ko: {
    verbs: ['캐시한다', '검증한다', '재시도한다', '색인한다', '나눠 보낸다', '내보낸다', '암호화한다'],
    things: ['대출 기록을', '회원증을', '연체료를', '검색 결과를', '예약을', '영수증을', '서가 라벨을'],
    places: ['키오스크에서', '분관 화면에서', '공개 사이트에서', '가져오기 중에', '야간 작업에서'],
    title: (verb, thing, place) => `${place} ${thing} ${verb}`,
    reason: '500건이 넘는 요청은 목록 서비스에서 시간이 초과된다',
    instead: '100건씩 나눠 보낸다',
    criteria: ['완료 기준', '빈 목록을 처리한다', '느린 경로를 테스트한다'],
    sections: ['배경', '결정', '근거'],
  },
};

const numbered = (count) => Array.from({ length: count }, (_, index) => index + 1);
const idOf = (prefix, number) => `${prefix}-${String(number).padStart(3, '0')}`;
const wordsOf = (number) => (number % 2 ? WORDS.en : WORDS.ko);
const pathOf = (number) => `src/module-${number % 50}/**`;
const dateOf = (number) =>
  new Date(Date.UTC(2026, 0, 5, 9) + number * 7 * 3_600_000).toISOString().slice(0, 16).replace('T', ' ');

function recordOf(prefix, number) {
  const { verbs, things, places, title } = wordsOf(number);
  const pick = (list, step) => list[Math.floor((number + prefix.charCodeAt(0)) / step) % list.length];
  const text = title(pick(verbs, 1), pick(things, 3), pick(places, 2));
  const id = idOf(prefix, number);
  return { number, id, title: text, name: `${id}-${text.toLowerCase().replaceAll(' ', '-')}.md` };
}

/** Every second one is in Korean. Half are done, one in twenty is blocked, and the last is in progress. */
export function generateTickets(count) {
  return numbered(count).map((number) => {
    const open = number === count ? 'doing' : number % 20 === 11 ? 'blocked' : 'todo';
    const { reason, criteria } = wordsOf(number);
    const status = number <= count / 2 ? 'done' : open;
    return { ...recordOf('T', number), status, reason, criteria: criteria.slice(1) };
  });
}

function ticketFiles(count) {
  const tickets = generateTickets(count);
  const lineOf = ({ id, title, name, status, reason }) => {
    const note = { doing: ' (In progress)', blocked: ` (⛔ Blocked: ${reason})` }[status] ?? '';
    return `- [${status === 'done' ? 'x' : ' '}] ${id} ${title}${note}\n  - tickets/${name}\n`;
  };
  const section = (done) => tickets.flatMap((ticket) => ((ticket.status === 'done') === done ? lineOf(ticket) : []));
  const detailOf = ({ number, id, title, status, reason, criteria }) =>
    `---\nid: ${id}\ndate: ${dateOf(number)}\n---\n# ${title}\n\n\`${pathOf(number)}\`: ${reason}.\n\n` +
    `## ${wordsOf(number).criteria[0]}\n\n${criteria.map((text) => `- [${status === 'done' ? 'x' : ' '}] ${text}\n`).join('')}`;
  return [
    ['TICKETS.md', `# TICKETS.md\n\n## Active\n\n${section(false).join('')}\n## Done\n\n${section(true).join('')}`],
    ...tickets.map((ticket) => [`tickets/${ticket.name}`, detailOf(ticket)]),
  ];
}

/** Every seventh supersedes the one three before it, and every fifth is the agent's own. */
function decisionFiles(count) {
  const decisions = numbered(count).map((number) => recordOf('D', number));
  const isSuperseded = ({ number }) => (number + 3) % 7 === 0 && number + 3 <= count;
  const section = (superseded) =>
    decisions
      .filter((decision) => isSuperseded(decision) === superseded)
      .map(({ id, title, name }) => `- ${id} ${title}\n  - decisions/${name}\n`)
      .join('');
  const detailOf = ({ number, id, title }) => {
    const { sections, reason, instead } = wordsOf(number);
    const fields = [
      `id: ${id}`,
      `date: ${dateOf(number)}`,
      `by: ${number % 5 ? 'user' : 'agent'}`,
      ...(number % 7 ? [] : [`supersedes: ${idOf('D', number - 3)}`]),
      `tickets: [${idOf('T', number * 10)}]`,
      `paths: ["${pathOf(number)}"]`,
      `avoid: [legacyCall${number}]`,
    ];
    const body = [title, instead, reason].map((text, index) => `\n## ${sections[index]}\n\n${text}.\n`);
    return `---\n${fields.join('\n')}\n---\n# ${title}\n${body.join('')}`;
  };
  return [
    ['DECISIONS.md', `# DECISIONS.md\n\n## Active\n\n${section(false)}\n## Superseded\n\n${section(true)}`],
    ...decisions.map((decision) => [`decisions/${decision.name}`, detailOf(decision)]),
  ];
}

function failuresText(count) {
  const entries = numbered(count).map((number) => {
    const { id, title } = recordOf('F', number);
    const { reason, instead } = wordsOf(number);
    const seen = numbered(number % 9 ? 1 : 3).map((time) => dateOf(number + time));
    return (
      `\n## ${id} ${title}\n- Seen: ${seen.join(', ')}\n- Why: ${reason}\n- Instead: ${instead}\n` +
      `- Paths: \`${pathOf(number)}\`\n- Avoid: \`fetchAll${number}\`\n`
    );
  });
  return `# FAILURES.md\n${entries.join('')}`;
}

const PLAN = `# PLANS.md

## Goal

Move the library's catalogue to the new service without closing a branch.

## Done when

- Every branch lends from the new service

## Scope

- \`src/**\`

## Forbidden

- \`db/migrations/**\`
`;

/** Writes `store/<id>/`: the tickets, and a tenth as many decisions and failed attempts. Returns its folder. */
export function generateSession(root, { id = 'catalogue', tickets }) {
  const folder = path.join(root, 'store', id);
  const tenth = Math.floor(tickets / 10);
  const files = [
    ['PLANS.md', PLAN],
    ['FAILURES.md', failuresText(tenth)],
    ...ticketFiles(tickets),
    ...decisionFiles(tenth),
  ];
  for (const name of ['tickets', 'decisions']) fs.mkdirSync(path.join(folder, name), { recursive: true });
  for (const [name, text] of files) fs.writeFileSync(path.join(folder, name), text);
  return folder;
}

/** One session is `catalogue`, and any more are `catalogue-2` and so on. Returns their folders. */
export function generateStore(root, { tickets, sessions = 1 }) {
  return numbered(sessions).map((number) =>
    generateSession(root, { id: number === 1 ? 'catalogue' : `catalogue-${number}`, tickets }),
  );
}

if (import.meta.url === pathToFileURL(process.argv[1] ?? '').href) {
  const [root, ...counts] = process.argv.slice(2);
  const [tickets = 1000, sessions = 1] = counts.map(Number);
  if (!root || !(tickets >= 0 && sessions >= 1))
    throw new Error('Usage: node bench/generate.mjs FOLDER [TICKETS] [SESSIONS]');
  if (fs.existsSync(path.join(root, 'store'))) throw new Error(`${root} has a store already. Choose another folder.`);
  generateStore(root, { tickets, sessions });
}
