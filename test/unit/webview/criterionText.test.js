import { expect, test } from 'vitest';
import { withCriterion } from '../../../webview/views/board/criterionText';

test.each([
  ['in an empty body', '', '- [ ] new'],
  ['after prose', 'Why.', 'Why.\n\n- [ ] new'],
  ['after the last one, in its style', '  * [x] a\n\nMore.', '  * [x] a\n  * [ ] new\n\nMore.'],
  ['after one that runs on', '- [ ] a\n  and b\nMore.', '- [ ] a\n  and b\n- [ ] new\nMore.'],
  ['never inside a fence', '```\n- [ ] a\n```', '```\n- [ ] a\n```\n\n- [ ] new'],
])('a criterion is added %s', (_, before, after) => {
  expect(withCriterion(before, 'new')).toBe(after);
});
