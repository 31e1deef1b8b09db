import { mayTouchStore } from '../features/history';
import { threatsToRecords } from '../full';
import { STOPPED, foundBy, isOn, type Guard } from './objection';
import { isAttempt } from './records';

export const guardRecords: Guard = (situation) =>
  isAttempt(situation) && isOn(situation, 'loss') && mayTouchStore(situation)
    ? threatsToRecords(situation).map(({ subject, lines }) => ({
        ...foundBy(situation, 'loss', subject),
        heading: STOPPED,
        lines: () => lines,
      }))
    : [];
