import { jsonResponse, uniqueId } from './wire.js';

/** A reply in OpenAI's Chat Completions API, which Copilot CLI and OpenCode speak to a provider of the user's. */
export function encodeChat({ say, toolCall, tokens }, { body }) {
  const message = { role: 'assistant', content: say, tool_calls: toolCall && [functionCall(toolCall)] };
  const envelope = { id: uniqueId('chatcmpl'), created: 1, model: body.model };
  const ending = { index: 0, finish_reason: toolCall ? 'tool_calls' : 'stop' };
  const usage = { prompt_tokens: tokens, completion_tokens: 1, total_tokens: tokens + 1 };
  if (!body.stream)
    return jsonResponse({ ...envelope, object: 'chat.completion', choices: [{ ...ending, message }], usage });
  const frame = (fields) => `data: ${JSON.stringify({ ...envelope, object: 'chat.completion.chunk', ...fields })}\n\n`;
  const frames = [{ choices: [{ index: 0, delta: message }] }, { choices: [{ ...ending, delta: {} }], usage }];
  return { contentType: 'text/event-stream', payload: `${frames.map(frame).join('')}data: [DONE]\n\n` };
}

const functionCall = ({ name, input }) => ({
  index: 0,
  id: uniqueId('call'),
  type: 'function',
  function: { name, arguments: JSON.stringify(input) },
});
