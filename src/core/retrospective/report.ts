import { cellSource, tableSource } from '../documents/questions/cells';
import { RETRO_FILE } from '../documents/questions/schema';
import type { Language } from '../documents/words';
import { LIMITS } from '../limits';
import type { LineProblem } from '../markdown/page';
import { sealOf } from '../seal';
import { shortHash } from '../text';
import type { Retrospective } from './keywords';

const WORDS = {
  en: {
    sections: ['Study Keywords', 'Study Order', 'Summary', 'Appendix: AI Improvement'],
    keywordColumns: ['Priority', 'Keyword', 'Category', 'Count', 'Questions', 'Related Keywords'],
    patternColumns: ['Pattern', 'Count', 'Mistakes', 'Fix'],
    priority: { high: 'High', medium: 'Medium', low: 'Low' },
    totals: {
      asked: 'Asked by the user',
      explained: 'Explained by the agent',
      commits: 'Commits',
      mistakes: "The agent's mistakes",
    },
    unmet: { unknown: 'Prerequisite that is no keyword', circle: 'Circular prerequisite, ignored' },
    skipped: 'Skipped rows',
    line: 'line',
    none: 'None.',
  },
  ko: {
    sections: [
      '학습 키워드 (Study Keywords)',
      '학습 순서 (Study Order)',
      '요약 (Summary)',
      '부록: AI 개선 (AI Improvement)',
    ],
    keywordColumns: ['우선순위', '키워드', '분류', '횟수', '질문', '연관 키워드'],
    patternColumns: ['패턴', '횟수', '실수', '개선'],
    priority: { high: '높음', medium: '보통', low: '낮음' },
    totals: { asked: '사용자의 질문', explained: '에이전트의 설명', commits: '커밋', mistakes: '에이전트의 실수' },
    unmet: { unknown: '키워드에 없는 선행 개념', circle: '순환하여 무시한 선행 관계' },
    skipped: '건너뛴 행',
    line: '줄',
    none: '없음.',
  },
} as const;

const MARK = /\n<!-- Written by "carryover retro" \(([\da-f]+)\)\. -->\s*$/;

/** A row whose first cells are given. Texts that would make its line too long to read again go on in rows below. */
function rowsOf(lead: readonly string[], texts: readonly string[], rest: string): string[][] {
  const cells: string[][] = [[]];
  for (const text of texts) {
    const last = cells.at(-1) ?? [];
    if (last.length > 0 && cellSource([...last, text].join('\n\n')).length > LIMITS.lineLength / 2) cells.push([text]);
    else last.push(text);
  }
  return cells.map((cell, at) => [
    ...lead.map((text) => (at === 0 ? text : '')),
    cell.join('\n\n'),
    at === 0 ? rest : '',
  ]);
}

export function reportText(
  retro: Retrospective,
  source: string,
  skipped: readonly LineProblem[],
  language: Language,
): string {
  const words = WORDS[language];
  const table = (header: readonly string[], rows: readonly string[][]): string[] =>
    rows.length > 0 ? tableSource(header, rows) : [];
  const bodies = [
    table(
      words.keywordColumns,
      retro.keywords.flatMap(({ priority, concept, categories, count, questions, related }) =>
        rowsOf(
          [words.priority[priority], concept, categories.join(', '), String(count)],
          questions,
          related.join(', '),
        ),
      ),
    ),
    retro.studyOrder.map((concept, index) => `${index + 1}. ${cellSource(concept)}`),
    [
      ...(['asked', 'explained', 'commits', 'mistakes'] as const).map(
        (key) => `- ${words.totals[key]}: ${retro.totals[key]}`,
      ),
      ...retro.unmet.map(({ concept, after, why }) => `- ${words.unmet[why]}: ${cellSource(`${after} → ${concept}`)}`),
      `- ${words.skipped}: ${skipped.length}`,
      ...skipped.map(
        ({ line, message }) => `  - ${cellSource(source)}, ${words.line} ${line}: ${message.replace(/^Skipped: /, '')}`,
      ),
    ],
    table(
      words.patternColumns,
      retro.patterns.flatMap(({ pattern, count, mistakes, fixes }) =>
        rowsOf([pattern, String(count)], mistakes, fixes.join('\n')),
      ),
    ),
  ];
  const sections = bodies.map((body, at) => `## ${words.sections[at] ?? ''}\n\n${body.join('\n') || words.none}\n`);
  const text = [`# ${RETRO_FILE}\n`, ...sections].join('\n');
  return `${text}\n<!-- Written by "carryover retro" (${sealOf(text)}). -->\n`;
}

/** Whether it is still as `reportText` made it, formatting aside, so that writing over it loses nothing. */
export function isUntouchedReport(text: string): boolean {
  const plain = text.replaceAll('\r\n', '\n');
  const mark = MARK.exec(plain);
  const body = plain.slice(0, mark?.index);
  // Format version 1 sealed the exact text.
  return mark !== null && (mark[1] === sealOf(body) || mark[1] === shortHash(body));
}
