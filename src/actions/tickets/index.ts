import { done } from './done';
import { READ_ACTIONS } from './read';
import { STATUS_ACTIONS } from './status';
import { WRITE_ACTIONS } from './write';

export const TICKET_ACTIONS = [...WRITE_ACTIONS, done, ...STATUS_ACTIONS, ...READ_ACTIONS] as const;
