// Does to the store what Codex does when it starts and takes T-002, and then stays in its terminal.
import { execFileSync } from 'node:child_process';

const id = 'chat-7f3a';
const env = { ...process.env, CODEX_THREAD_ID: id, CODEX_SESSION_ID: id };
const input = JSON.stringify({
  hook_event_name: 'SessionStart',
  source: 'startup',
  session_id: id,
  cwd: process.cwd(),
});

execFileSync('carryover', ['hook', 'codex'], { env, input });
execFileSync('carryover', ['ticket', 'start', 'T-002'], { env, stdio: 'inherit' });
process.stdin.resume();
