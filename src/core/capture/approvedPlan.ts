import { readInline } from '../markdown/inline';
import { scan, type Line } from '../markdown/page';
import { once } from '../once';

/** What an agent's approved plan would add to the session. */
export interface PlanOffer {
  readonly goal: string;
  readonly scope: readonly string[];
  readonly tickets: readonly string[];
}

const GOAL = /^(?:goal|objective|summary|context|overview|목표|요약|배경|개요)$/i;
const STEPS = /steps|implementation|changes|tasks|approach|plan$|단계|구현|작업|변경/i;
const ASIDES = /out of scope|non-goals|not in scope|assumptions|risks|do not|범위 밖|제외|가정|위험/i;
const STEP_NUMBER = /^(?:(?:step|phase|단계) ?\d+|\d+ ?단계|\d+[.)])[\s.:)—-]*/i;
const FILE = once(
  () =>
    /`((?:[\p{L}\p{N}_@.*[\]()-]+\/)+[\p{L}\p{N}_.*[\]-]*|[\w-]+\.(?:json|ya?ml|toml|md|[jt]sx?|py|go|rs))(?::\d+)?`/gu,
);

/** Plans are free-form, so this is an offer, which the person sees before it is taken. */
export function readApprovedPlan(markdown: string): PlanOffer {
  let heading = '';
  const lines = scan(markdown).lines.flatMap((line) => {
    if (line.kind === 'heading') heading = readInline(line.content);
    const isRead = ['heading', 'item', 'text'].includes(line.kind) && !ASIDES.test(heading);
    return isRead ? [{ line, heading, text: readInline(line.content) }] : [];
  });
  const isTopItem = (line: Line): boolean => line.kind === 'item' && !/^\s/.test(line.text);
  const stepLists = [
    lines.filter(({ line, text }) => line.kind === 'heading' && STEP_NUMBER.test(text)),
    lines.filter(({ line, heading }) => isTopItem(line) && STEPS.test(heading) && !/test|verif/i.test(heading)),
    lines.filter(({ line }) => isTopItem(line) && /^\d/.test(line.text)),
    lines.filter(({ line }) => isTopItem(line)),
  ];
  const title = lines[0]?.line.kind === 'heading' ? lines[0].text.replace(/^(?:plan|계획)(?:\s*[:—-]\s*|$)/i, '') : '';
  const prose = lines.filter(({ line }) => line.kind === 'text');
  const stated = prose.find(({ heading }) => GOAL.test(heading)) ?? prose[0];
  const files = lines.flatMap(({ line }) => [...line.content.matchAll(FILE())].flatMap(([, file]) => file ?? []));
  return {
    goal: title && !GOAL.test(title) && !STEP_NUMBER.test(title) ? title : (stated?.text ?? ''),
    scope: [...new Set(files)].filter((file) => !file.startsWith('..')),
    tickets: stepLists.find((steps) => steps.length > 0)?.map(({ text }) => text.replace(STEP_NUMBER, '')) ?? [],
  };
}
