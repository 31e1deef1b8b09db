import { TASK } from '../tickets/steps';
import type { Tool } from './tool';

/** A heading that is one of these names, less a number or an icon before it and a remark in brackets after it. */
const named = (...names: string[]): RegExp =>
  new RegExp(String.raw`^[^A-Za-z가-힣一-鿿]*(?:${names.join('|')})[\s:*_]*(?:\(.*\)\W*)?$`, 'i');

export const DECISIONS_HEADING = named(
  '(?:(?:key|design|technical|architectur(?:e|al)|recent) ){0,2}decisions?(?: (?:made|log|(?:and|&) (?:rationales?|trade-?offs)))',
  '(?:(?:key|design|technical|architectur(?:e|al)|recent) ){0,2}decisions',
  '(?:주요 |설계 )?결정 ?(?:사항|기록|로그)',
  '(?:已做|关键|技术|设计)?决策(?:记录)?',
);
export const ERRORS_HEADING = named('errors(?: encountered)?', '(?:발생한 )?오류', '遇到的(?:错误|问题)');

const PHASE = /^\W*(?:phase|阶段|단계) ?\d|^\W*\d+ ?단계/i;
const TASK_HEADING = /^#{2,4} \W*(?:Task|작업|태스크) ?\d/i;
const DECISION_LEAD = { pattern: /^\*{0,2}Decision\*{0,2}:\*{0,2} +/ };
const PROGRESS_HEADING = /^#{1,3} \W*(?:\d+\. )?Progress\W*(?:\(.*\))?$/i;

/** Stands for a tool, in a plan that was written without one. */
export const PLAIN_PLAN = 'plan';

/** Where two could have written a file, the earlier is taken. */
export const TOOLS: readonly Tool[] = [
  {
    name: 'Kiro',
    places: ['.kiro/specs/*/'],
    signs: [/^# Implementation Plan/, /^\s*- _Requirements: /],
    tickets: {
      file: 'tasks.md',
      boxes: /^\W*\d/,
      marks: { '-': 'doing', '~': 'todo' },
      order: { section: named('task dependency graph'), form: 'waves' },
    },
    decisions: { file: 'design.md', section: DECISIONS_HEADING },
    outline: {
      files: ['requirements.md', 'bugfix.md', 'design.md'],
      goal: ['Introduction', '소개', 'Overview', '개요'],
    },
  },
  {
    name: 'spec-kit',
    places: ['specs/*/', '.specify/specs/*/'],
    active: { file: '.specify/feature.json', key: 'feature_directory' },
    tickets: {
      file: 'tasks.md',
      sections: PHASE,
      boxes: /^\W*T-?\d/,
      order: {
        section: named(
          '(?:phase|user story) dependencies',
          'dependencies(?: (?:&|and) execution order)?',
          '(?:phase |단계별? )?의존(?:성| 관계)(?: (?:&|및) 실행 순서)?',
        ),
        form: 'phases',
      },
    },
    decisions: { file: 'research.md', lead: DECISION_LEAD },
    outline: { files: ['plan.md', 'spec.md'], goal: ['Summary', '요약', 'Overview', '개요', 'Purpose'] },
  },
  {
    name: 'OpenSpec',
    places: ['openspec/changes/*/'],
    archive: 'archive',
    tickets: { file: 'tasks.md', countsCriteria: true },
    decisions: { file: 'design.md', section: DECISIONS_HEADING, lead: DECISION_LEAD },
    outline: { files: ['proposal.md', 'design.md'], goal: ['Why', 'Intent', 'Summary', 'Goals', '목표'] },
  },
  {
    name: 'GSD',
    places: ['.planning/'],
    tickets: {
      file: 'ROADMAP.md',
      boxes: /^\W*(?:Phase \d|[\d.]+-\d)/,
      phases: PHASE,
      lead: {
        pattern:
          /^[*`]*(?<id>Phase \d+(?:\.\d+)*[A-Za-z]?|\d+(?:\.\d+)*[A-Za-z]?-\d+[a-z]?)(?:-PLAN(?:\.md)?)?[*`]*(?::\*{0,2} *| +(?:[-–—]{1,2} +)?|$)/,
      },
    },
    decisions: { file: 'STATE.md', section: DECISIONS_HEADING },
    outline: {
      files: ['PROJECT.md', 'ROADMAP.md', 'STATE.md'],
      goal: ['Core value', 'What this is', 'Overview'],
      decisions: named('key decisions'),
    },
  },
  {
    name: 'planning-with-files',
    places: ['task_plan.md', '.planning/*/task_plan.md'],
    tickets: {
      sections: new RegExp(
        `${PHASE.source}|${named('phases', 'plan', 'steps', 'tasks', '各?阶段', '단계').source}`,
        'i',
      ),
      boxes: /./,
      phases: PHASE,
      words: { todo: 'pending', doing: 'in_progress', done: 'complete' },
    },
    decisions: { section: DECISIONS_HEADING },
    failures: ERRORS_HEADING,
    outline: { goal: ['Goal', 'Active goal', 'Current goal', 'Objective', '목표', '目标'] },
  },
  {
    name: 'ExecPlan',
    places: ['plans', 'docs/plans', '.agent', '.agents', 'docs/exec-plans', 'docs/execplans'].flatMap((folder) => [
      `${folder}/*.md`,
      `${folder}/*/*.md`,
    ]),
    needs: [PROGRESS_HEADING, /^\s*[-*] \[.\]/],
    signs: [PROGRESS_HEADING, /^#{1,3} .*(?:Surprises|Outcomes) (?:&|and) /i],
    tickets: { sections: named('progress'), lead: { pattern: /^\(\d{4}-\d\d-\d\d[^()]{0,24}\) +/ } },
    decisions: {
      section: DECISIONS_HEADING,
      lead: { pattern: /^\*{0,2}Decision(?: \([^()]*\))?\*{0,2}:\*{0,2} +/, label: 'Decision: ' },
    },
    outline: { goal: ['Purpose / Big picture', 'Purpose and big picture', 'Purpose', 'Goal', '목적', '목표'] },
  },
  {
    name: 'superpowers',
    places: ['docs/superpowers/plans/*.md', 'docs/plans/*.md'],
    needs: [TASK_HEADING],
    signs: [TASK_HEADING, /superpowers:/],
    tickets: { areHeadings: true, sections: TASK },
    decisions: { section: DECISIONS_HEADING },
    outline: { goal: ['Goal', '목표', '目标'] },
  },
  {
    name: 'Backlog.md',
    places: ['backlog/tasks/', '.backlog/tasks/'],
    ticketFolders: ['../completed'],
    tickets: { words: { todo: 'To Do', doing: 'In Progress', done: 'Done' } },
  },
  {
    name: 'Kanban Markdown',
    places: ['.devtool/features/'],
    ticketFolders: ['done'],
    tickets: { words: { todo: 'todo', doing: 'in-progress', done: 'done' } },
  },
  {
    name: 'Cline',
    places: ['memory-bank/progress.md'],
    needs: [/^#+ .*(?:What.s Left|What Works)/i],
    tickets: {
      states: {
        todo: /what.?s left|what is left|left to (?:build|do)|remaining|to.?do/i,
        doing: /in progress|ongoing/i,
      },
      doubt:
        'This file is prose, so only the bullets under what is left or in progress are read as tickets. Give each ticket a checkbox to be sure.',
    },
  },
  {
    name: PLAIN_PLAN,
    places: ['PLAN.md', 'plan.md', 'plans/*.md', 'docs/plans/*.md', 'docs/PLAN.md', 'docs/plan.md', 'tasks/todo.md'],
    tickets: {},
    decisions: { section: DECISIONS_HEADING },
    outline: { goal: ['Goal', 'Objective', 'Purpose', '목표', '목적'] },
  },
];
