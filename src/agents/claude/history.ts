import { textOfContent, type PromptHistory } from '../history';
import { objectOf, objectsOf, type Payload } from '../payload';

const isFromHuman = ({ isMeta, origin }: Payload): boolean => !isMeta && (objectOf(origin).kind ?? 'human') === 'human';

export const claudeHistory: PromptHistory = {
  marks: ['"user"', '"queued_command"', '"compact_boundary"'],
  promptIn(line) {
    // `claude -p` can add to a conversation that a person began.
    if (line.isSidechain || line.isCompactSummary || line.entrypoint === 'sdk-cli' || !isFromHuman(line))
      return undefined;
    // What is typed while the agent works is filed as an attachment.
    const queued = objectOf(line.attachment);
    if (queued.type === 'queued_command') return isFromHuman(queued) ? textOfContent(queued.prompt) : undefined;
    const { content } = objectOf(line.message);
    const isResult = objectsOf(content).some(({ type }) => type === 'tool_result');
    return line.type === 'user' && !isResult ? textOfContent(content) : undefined;
  },
  isCompaction: ({ subtype }) => subtype === 'compact_boundary',
};
