import path from 'node:path';
import { textKind } from '../../core/briefing/kind';
import { quote } from '../../core/briefing/quote';
import { formatMinute } from '../../core/time';
import type { BriefingAddition } from '../briefing/addition';
import { findReview, HANDOFF_FILE, handWrittenHandoff, REVIEW_FILE } from './files';

const SHOWN_STEPS = 5;

export const handoffKinds: BriefingAddition = ({ session, audience, state }) => {
  if (audience !== 'implementer') return [];
  const inFolder = (name: string): string => path.posix.join(state.folder, name);
  const review = findReview(session);
  const { steps, artifacts } = session.steps();
  const { parts } = handWrittenHandoff(session) ?? {};
  const labelled = (label: string, lines: readonly string[]): string[] => lines.map((line) => `${label}: ${line}`);
  return [
    textKind(
      'reviews',
      'state',
      "Read the evaluator's review before you go on:",
      20,
      review ? [`${inFolder(REVIEW_FILE)} (${formatMinute(new Date(review.writtenAt))})`] : [],
    ),
    textKind(
      'handoff lines',
      'state',
      `From ${quote(inFolder(HANDOFF_FILE), 200)}, written by hand:`,
      12,
      parts
        ? [
            ...labelled('discarded', parts.discarded),
            ...labelled('next', parts.next),
            ...labelled('check', parts.checks),
            ...labelled('fact', parts.facts),
            ...parts.inputs,
            ...labelled('changed', parts.changes),
            ...labelled('budget', parts.budget),
            ...parts.notes,
          ]
        : [],
    ),
    textKind(
      'steps',
      'state',
      'Steps, newest first:',
      6,
      steps.slice(0, SHOWN_STEPS).map(({ title }) => title),
    ),
    textKind('artifacts', 'evidence', "Earlier steps' files (read them, do not recall them):", 3, artifacts),
  ];
};
