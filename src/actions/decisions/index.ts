import { DECISIONS } from '../../core/documents/decisions';
import { defineRemoval } from '../removal';
import { add } from './add';
import { edit } from './edit';
import { READ_ACTIONS } from './read';
import { remember } from './remember';
import { STATUS_ACTIONS } from './status';

const remove = defineRemoval('decision remove', DECISIONS);

export const DECISION_ACTIONS = [remember, add, edit, remove, ...STATUS_ACTIONS, ...READ_ACTIONS] as const;
