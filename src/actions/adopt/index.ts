import { adopt } from './adopt';
import { importFile } from './import';

export const ADOPT_ACTIONS = [adopt, importFile] as const;
