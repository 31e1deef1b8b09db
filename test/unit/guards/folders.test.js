import { expect, test } from 'vitest';
import { geminiProtocol } from '../../../src/agents/gemini/protocol';
import { publicationsIn } from '../../../src/core/guards/gate';
import { shellEffects } from '../../../src/core/tools/shell';

const commandOf = (command, folder) =>
  geminiProtocol.read({
    hook_event_name: 'BeforeTool',
    session_id: 'c1',
    tool_name: 'run_shell_command',
    tool_input: { command, dir_path: folder },
  }).tool.command;

test.each([
  ['db/migrations', ['db/migrations/a.sql', 'db/migrations/b.sql']],
  ["/my work/it's", ["/my work/it's/a.sql", "/my work/it's/b.sql"]],
  [undefined, ['a.sql', 'b.sql']],
])("a command with Gemini CLI's dir_path %j writes %j", (folder, paths) => {
  expect(shellEffects(commandOf('rm a.sql; touch b.sql', folder)).writes.map(({ path }) => path)).toEqual(paths);
});

test("a commit is made in Gemini CLI's dir_path", () => {
  expect(publicationsIn(commandOf('git commit -am x', '/other'), [])).toMatchObject([{ folder: '/other' }]);
});
