import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { claudeHistory } from '../../../src/agents/claude/history';
import { codexHistory } from '../../../src/agents/codex/history';
import { geminiHistory } from '../../../src/agents/gemini/history';
import { readPast } from '../../../src/agents/history';

const timeOf = (line) => new Date(Date.UTC(2027, 0, 1, 0, line)).toISOString();

function past(history, lines) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'carryover-'));
  onTestFinished(() => fs.rmSync(folder, { recursive: true }));
  const file = path.join(folder, 'transcript.jsonl');
  const texts = lines.map((line, at) =>
    typeof line === 'string' ? line : JSON.stringify({ ...line, timestamp: timeOf(at) }),
  );
  fs.writeFileSync(file, texts.join('\n'));
  return readPast(file, history);
}
const textsOf = ({ prompts }) => prompts.map(({ text }) => text);

test('Claude Code’s transcript gives what a person sent, and its last compaction', () => {
  const user = (content, rest) => ({ type: 'user', message: { role: 'user', content }, ...rest });
  const queued = (prompt, kind) => ({
    type: 'attachment',
    attachment: { type: 'queued_command', prompt, origin: { kind } },
  });
  const found = past(claudeHistory, [
    user('첫 요청'),
    user([{ type: 'tool_result', content: '가'.repeat(2_000_000) }]),
    { type: 'system', subtype: 'compact_boundary' },
    user('a summary', { isCompactSummary: true }),
    user('a skill', { isMeta: true }),
    user('a subagent’s task', { isSidechain: true }),
    user('a script’s prompt', { entrypoint: 'sdk-cli' }),
    '{"type":"user","message":{"con',
    queued('from a peer', 'peer'),
    queued('typed meanwhile', 'human'),
    user([{ type: 'image' }, { type: 'text', text: 'with a picture' }]),
  ]);
  expect(textsOf(found)).toEqual(['첫 요청', 'typed meanwhile', 'with a picture']);
  expect(found.wholeSince).toBe(timeOf(2));
});

test('Codex’s gives its user messages, and not the environment', () => {
  const found = past(codexHistory, [
    { type: 'response_item', payload: { type: 'message', role: 'user', content: [{ text: 'cwd is /p' }] } },
    {
      type: 'event_msg',
      payload: { type: 'item_completed', item: { type: 'UserMessage', content: [{ text: 'one' }] } },
    },
    { type: 'event_msg', payload: { type: 'user_message', message: 'two' } },
  ]);
  expect(found.prompts).toEqual([
    { at: timeOf(1), text: 'one' },
    { at: timeOf(2), text: 'two' },
  ]);
});

test('Gemini CLI’s gives prompts without the files that they name', () => {
  const found = past(geminiHistory, [
    {
      type: 'user',
      content: [{ text: 'read @a.md' }, { text: '--- Content from referenced files ---' }, { text: 'Never' }],
    },
    { type: 'user', content: [{ functionResponse: {} }] },
  ]);
  expect(textsOf(found)).toEqual(['read @a.md']);
});

test('a transcript that is gone holds nothing', () => {
  expect(readPast(path.join(os.tmpdir(), 'no-such-transcript'), claudeHistory)).toEqual({ prompts: [] });
});
