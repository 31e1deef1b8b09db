import { textOfContent, type PromptHistory } from '../history';
import { objectOf, textOf } from '../payload';
import { splitPrompt } from './answers';

export const codexHistory: PromptHistory = {
  marks: ['"UserMessage"', '"user_message"'],
  promptIn(line) {
    // A message with the role `user` may be the environment's. Only these two events are the person's.
    const payload = objectOf(line.payload);
    const item = objectOf(payload.item);
    if (payload.type === 'user_message') return splitPrompt(textOf(payload.message)).prompt;
    return item.type === 'UserMessage' ? splitPrompt(textOfContent(item.content)).prompt : undefined;
  },
  // Codex keeps 20,000 tokens, at four bytes to a token. The rest is a margin.
  keptBytes: 64_000,
};
