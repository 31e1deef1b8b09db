import { parse } from 'jsonc-parser';
import { expect, test } from 'vitest';
import { appendTo, removeFrom } from '../../../src/agents/setup/json';

const LIST = ['permissions', 'allow'];
const add = (text) => appendTo(text, 'settings.json', LIST, ['ours', 'also ours']);
const remove = (text) => removeFrom(text, 'settings.json', LIST, (value) => String(value).endsWith('ours'));

test.each([
  ['two spaces', '{\n  "model": "x"\n}\n'],
  ['tabs and CRLF', '{\r\n\t"permissions": {\r\n\t\t"allow": [\r\n\t\t\t"theirs"\r\n\t\t]\r\n\t}\r\n}'],
  ['comments', '// top\n{\n  "permissions": {\n    "allow": [\n      "theirs" // why\n    ]\n  } /* end */\n}\n'],
])('a file with %s gets the values once, and is as it was without them', (_, text) => {
  const added = add(text);
  expect(parse(added).permissions.allow.slice(-2)).toEqual(['ours', 'also ours']);
  expect(add(added)).toBe(added);
  expect(remove(added)).toBe(text);
});

test.each([
  ['one line', '{"permissions":{"allow":["theirs"],"deny":[]}}'],
  ['trailing commas', '{\n  "permissions": { "allow": ["theirs",], },\n}'],
  ['nothing but a comment inside', '{ // empty\n}'],
])('a file with %s keeps its meaning', (_, text) => {
  const errors = [];
  expect(parse(remove(add(text)), errors, { allowTrailingComma: true })).toEqual(parse(text));
  expect(errors).toEqual([]);
});

test.each([
  ['{\n  "a": 1\n  "b": 2\n}', 'settings.json, line 3: this is not valid JSON'],
  ['{\n"permissions": []}', 'line 2: "permissions" should be an object'],
  ['[]', 'not a JSON object'],
])('%j is refused', (text, message) => {
  expect(() => add(text)).toThrow(message);
});
