import { add } from './add';
import { edit } from './edit';
import { READ_ACTIONS } from './read';
import { remember } from './remember';
import { STATUS_ACTIONS } from './status';

export const DECISION_ACTIONS = [remember, add, edit, ...STATUS_ACTIONS, ...READ_ACTIONS] as const;
