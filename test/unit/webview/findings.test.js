import { expect, test } from 'vitest';
import { FINDINGS } from '../../../src/agents/doctor/findings';
import { KOREAN_FINDINGS } from '../../../webview/views/doctor/wording';

const placeholders = (text) => [...new Set(text.match(/\{\w+\}/g))].sort();

test.each(Object.entries(FINDINGS))(
  "the doctor's %s has its Korean, with the same values",
  (code, { message, fix }) => {
    expect(KOREAN_FINDINGS[code]?.map(placeholders)).toEqual([message, fix].map(placeholders));
  },
);
