// The logs and local state that weeks of work leave behind, in the format of src/store/state.
import fs from 'node:fs';
import path from 'node:path';

const PER_DAY = { conversations: 3, journalEntries: 900, tickets: 10, filesPerTicket: 3 };
const DAY_MS = 86_400_000;

const numbered = (count) => Array.from({ length: count }, (_, index) => index + 1);

function journalOf(id, session, entries, at) {
  const base = { at: new Date(at).toISOString(), caller: { kind: 'conversation', agent: 'claude', id }, session };
  const events = [
    { type: 'files', files: ['src/kiosk/loans.js'], ticket: 'T-001' },
    { type: 'request', text: 'Send the items in batches, and keep the old route until Friday.' },
    { type: 'write', action: 'ticket done', record: 'T-001' },
  ];
  return numbered(entries)
    .map((number) => `\n${JSON.stringify({ ...base, ...events[number % events.length] })}`)
    .join('');
}

export function addHistory(root, { session, days }) {
  const write = (names, content) => {
    const file = path.join(root, 'store', '.carryover', 'state', ...names);
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(file, typeof content === 'string' ? content : JSON.stringify(content));
  };
  const logs = path.join(root, 'store', session, 'logs');
  const log = fs.readFileSync(
    path.join(
      logs,
      fs.readdirSync(logs).find((name) => /^\d/.test(name)),
    ),
  );
  for (const day of numbered(days)) {
    const at = Date.now() - (days - day + 1) * DAY_MS;
    for (const number of numbered(PER_DAY.conversations))
      fs.writeFileSync(path.join(logs, `${new Date(at).toISOString().slice(0, 10)}_0${number}00.md`), log);
    for (const id of numbered(PER_DAY.conversations).map((number) => `day-${day}-${number}`)) {
      const own = (name) => ['conversations', `claude-${id}`, name];
      const conversation = { agent: 'claude', id };
      write(own('binding.json'), { ...conversation, session, role: 'implementer' });
      write(own('presence.json'), { ...conversation, cwd: root, startedAt: at, seenAt: at, ended: true });
      write(own('journal.jsonl'), journalOf(id, session, PER_DAY.journalEntries / PER_DAY.conversations, at));
    }
    for (const number of numbered(PER_DAY.tickets * PER_DAY.filesPerTicket)) {
      const ticket = (day - 1) * PER_DAY.tickets + Math.ceil(number / PER_DAY.filesPerTicket);
      write(['sessions', session, 'changes', `day${day}-${number}.json`], {
        ticket: `T-${String(ticket).padStart(3, '0')}`,
        path: `src/day-${day}/file-${number}.js`,
        tree: root,
        before: null,
        changedAt: at,
      });
    }
  }
  const ticks = numbered(days * PER_DAY.journalEntries).map((number) => ({
    at: Date.now() - days * DAY_MS + number * 5000,
    kind: 'action',
  }));
  write(['sessions', session, 'budget.jsonl'], ticks.map((tick) => `\n${JSON.stringify(tick)}`).join(''));
  // The conversation that is timed has been at it for all those days too.
  write(['conversations', 'claude-current', 'journal.jsonl'], journalOf('current', session, days * 90, Date.now()));
}
