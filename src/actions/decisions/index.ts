import { READ_ACTIONS } from './read';
import { RULING_ACTIONS } from './ruling';
import { WRITE_ACTIONS } from './write';

export const DECISION_ACTIONS = [...WRITE_ACTIONS, ...RULING_ACTIONS, ...READ_ACTIONS] as const;
