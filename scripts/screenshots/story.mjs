import fs from 'node:fs';
import path from 'node:path';

/** What an agent does in each of the example's sessions. */
export const STORIES = {
  en: {
    session: 'late-fees',
    ticket: 'T-003',
    word: 'fee',
    request: "Cap the fee at the book's price.",
    todos: ['Read how the fee is counted', 'Pass the price in', 'Test a book with no price'],
    files: ['src/loans/fees.js', 'test/fees.test.js'],
    avoided: 'fee.toFixed(2)',
    plan: '# Remind members\n\n## Steps\n\n1. Find overdue loans in `src/loans/overdue.js`\n2. Word the reminder\n',
    question: 'The cap is in.\n\nWhat should it be for a book with no price?',
    edit: ['ticket', 'edit', 'T-005', '--title', 'Explain the fee and its cap on the receipt'],
  },
  ko: {
    session: 'hangul-search',
    ticket: 'T-002',
    word: '검색을',
    request: '초성만 입력해도 책이 나오게 해 주세요.',
    todos: ['검색 함수 읽기', '제목에서 초성 뽑기', '겹자음 테스트 추가'],
    files: ['src/search/find-books.js', 'test/search.test.js'],
    avoided: "new Intl.Segmenter('ko')",
    plan: '# 저자로 검색\n\n## 단계\n\n1. `src/search/authors.js`에 색인 만들기\n2. 결과에 저자 표시\n',
    question: '초성 검색이 됩니다.\n\n저자 이름도 초성으로 찾게 할까요?',
    edit: ['decision', 'edit', 'D-002', '--title', '제목을 부분 문자열로 비교한다'],
  },
};

/** One conversation, through the real hook and commands. This process stands in for the agent. */
export function agentIn({ folder, carryover }, session, id) {
  const env = { CARRYOVER_SESSION: session, CLAUDE_CODE_SESSION_ID: id };
  const payload = (name, fields) => JSON.stringify({ hook_event_name: name, session_id: id, cwd: folder, ...fields });
  return {
    hook: (name, fields) => carryover(['hook', 'claude'], { env, input: payload(name, fields) }),
    run: (...words) => carryover(words, { env }),
  };
}

export function playStory(project, { session, ticket, request, todos, files, avoided, plan, question, edit }) {
  const { folder, carryover } = project;
  const { hook, run } = agentIn(project, session, '0199f3c2-7a41-7d30-b5c1-6c6174652d66');
  const call = (name, input) => ({ tool_name: name, tool_input: input, tool_response: {} });
  const addition = (file, text) =>
    call('Edit', { file_path: path.join(folder, file), old_string: '', new_string: text });

  carryover(['setup', 'claude']);
  hook('SessionStart', { source: 'startup' });
  hook('UserPromptSubmit', { prompt: request });
  run('ticket', 'start', ticket);
  const statuses = ['completed', 'in_progress', 'pending'];
  hook('PostToolUse', call('TodoWrite', { todos: todos.map((content, at) => ({ content, status: statuses[at] })) }));
  for (const file of files) {
    hook('PreToolUse', addition(file, '\n'));
    fs.appendFileSync(path.join(folder, file), '\n');
    hook('PostToolUse', addition(file, '\n'));
  }
  for (const stoppedThenRepeated of Array(2).fill(addition(files[0], avoided))) hook('PreToolUse', stoppedThenRepeated);
  hook('PreCompact', { trigger: 'auto' });
  hook('SessionStart', { source: 'compact' });
  const failure = { ...call('Bash', { command: 'node data/import.js' }), error: 'Error: Cannot find module' };
  for (const repeated of [failure, failure]) hook('PostToolUseFailure', repeated);
  hook('PostToolUse', { ...call('ExitPlanMode', {}), tool_response: { plan } });
  hook('Stop', { last_assistant_message: question, stop_hook_active: true });
  carryover(['--session', session, ...edit]);
}
