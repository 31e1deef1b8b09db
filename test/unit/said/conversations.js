import { conversationInProcess } from '../../support/inProcess.js';

export const withSettings = (settings) => ({ '.carryover.json': JSON.stringify(settings) });

/** A conversation in which these prompts have been typed and answered. */
export async function talk(project, prompts, options) {
  const conversation = conversationInProcess(project, options);
  await conversation.start();
  for (const prompt of prompts) {
    await conversation.prompt(prompt);
    await conversation.stop();
  }
  return conversation;
}

export const blockIn = (context = '') => /<said>\n[^]*<\/said>/.exec(context)?.[0] ?? '';

/** The first line of each statement in the block. */
export const listed = (context) => blockIn(context).match(/(?<=^- ).*/gm) ?? [];

export const edit = (project, file, content = '') => ({
  tool_name: 'Write',
  tool_input: { file_path: project.path(file), content },
});
