import { textOfContent, type PromptHistory } from '../history';

/** Gemini CLI appends the files that a prompt names with `@`. */
const REFERENCED_FILES = /\s*--- Content from referenced files ---[^]*/;

export const geminiHistory: PromptHistory = {
  marks: ['"user"'],
  promptIn: ({ type, content, displayContent }) =>
    type === 'user' ? textOfContent(displayContent ?? content)?.replace(REFERENCED_FILES, '') : undefined,
};
