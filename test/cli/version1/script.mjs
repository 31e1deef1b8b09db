// A day's use, as a program written against format version 1 would make it.

export const FILES = { 'docs/spec.md': '# Spec\n\nStatus: approved\n', 'src/auth.js': 'export {};\n' };

const AS_AGENT = { CLAUDE_CODE_SESSION_ID: 'c1' };
const command = (line, env) => ({
  words: ['--json', ...line.match(/"[^"]*"|\S+/g).map((word) => word.replaceAll('"', ''))],
  env,
});
const hook = (name, fields) => ({
  words: ['hook', 'claude'],
  payload: { hook_event_name: name, session_id: 'c1', ...fields },
  env: { CARRYOVER_SESSION: 'login' },
});
const install = { tool_name: 'Bash', tool_input: { command: 'npm i express-session' } };

export const WRITES = [
  command('session new login --goal "Move login to JWT"'),
  command('plan set --allow src/** --forbid db/** --gate test=true'),
  command('ticket add "로그인 엔드포인트" --criterion "Old cookies work" --start'),
  command('ticket add "Rotate tokens" --after T-001 --body "Once a week."'),
  command('ticket add "Social login"'),
  command('ticket drop T-003 "not this quarter"'),
  command('decision add "Use server sessions"'),
  command('decision add "Use JWT" --why "No shared store" --avoid express-session --supersedes D-001'),
  command('failure add "Keep the token in localStorage" --why "Another origin" --avoid localStorage.setItem'),
  command('reference add https://example.com/jwt --takeaway "Keep it short" --use "Expiry"'),
  command('pin docs/spec.md --reason "The contract"'),
  command('memory propose "Run the tests before a commit"'),
  command('memory approve M-001'),
  hook('SessionStart', { source: 'startup' }),
  hook('UserPromptSubmit', { prompt: 'Never touch the migrations, and answer in Korean.' }),
  hook('PreToolUse', install),
  hook('PreToolUse', install),
  command('decision add "Tokens last 15 minutes" --why "A stolen one soon expires"', AS_AGENT),
  command('gate run'),
  command('step design 완료'),
  command('wrap --did "Chose JWT" --next "Rotate tokens"', AS_AGENT),
  command('handoff'),
];

export const READS = [
  'show',
  'ticket show T-001',
  'memory list',
  'log list',
  'gate check',
  'stale',
  'inbox list',
  'conversation list',
  'activity',
  'check',
].map((line) => command(line));

/** What a step prints, less what differs from run to run. Of a hook, only whether it stops the call. */
export function outcomeOf({ words, payload, env }, run, root) {
  const { code, stdout } = run(words, { env, input: payload && JSON.stringify({ ...payload, cwd: root }) });
  const steady = stdout.replaceAll(root, '<root>').replace(/\d{4}-\d\d-\d\d[ T_]\d\d:?\d\d(?::\d\d\.\d+Z)?/g, '<time>');
  const varies = (key) => ['seconds', 'log', 'bytes', 'running', 'waiting'].includes(key);
  if (payload) return { code, stops: steady.includes('"deny"') };
  return { code, output: JSON.parse(steady, (key, value) => (varies(key) ? undefined : value)) };
}
