import { expect, test } from 'vitest';
import { conversation, projectWithSession } from '../support/hooks.js';

test('what was typed is listed, found, sent with the briefing and forgotten', () => {
  const project = projectWithSession();
  expect(project.ok('said')).toBe('Nothing has been said in this session yet.\n');
  const claude = conversation(project);
  claude.start();
  expect(claude.prompt('Never commit unless I say').context).toContain('remember "RULE"');
  claude.prompt('환불 금액은\n원 단위로 버림해');
  claude.stop();

  expect(project.ok('said')).toMatch(
    /^1 {2}[\d :-]{16} {2}Never commit unless I say\n2 .* 환불 금액은 원 단위로 버림해\n$/,
  );
  expect(claude.run('said', '버림', '금액을')).toMatch(/^2 .*환불 금액은\n원 단위로 버림해\n$/);
  expect(project.ok('search', 'commit')).toBe('said 1: Never commit unless I say\n');
  expect(project.ok('brief')).not.toContain('<said>');
  expect(claude.run('brief', '--all')).toBe(`${claude.start('compact').context}\n`);

  claude.run('remember', 'Do not commit unasked', '--quote', 'never commit unless I say');
  expect(project.ok('said', 'forget', '1')).toMatch(/^Forgot statement 1\.\n.*quote it.*\nD-001 Do not commit unasked/);
  expect(project.json('said').statements).toMatchObject([{ number: 2 }]);
  expect(project.run('said', 'forget', '1')).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/No statement 1/),
  });
  expect(project.run('said', 'forget', 'x').code).toBe(2);
});
