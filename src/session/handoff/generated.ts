import { isHandWritten } from '../../core/documents/handoff';
import { RETRO_FILE } from '../../core/documents/questions/schema';
import { isUntouchedReport } from '../../core/retrospective/report';
import { GENERATED_HANDOFF_FILE, HANDOFF_FILE } from './files';

export const GENERATED_FILES = [HANDOFF_FILE, GENERATED_HANDOFF_FILE, RETRO_FILE];

/** Whether a file of this name and text was made from the records, and can be made again. */
export const isGenerated = (name: string, text: string): boolean =>
  GENERATED_FILES.includes(name) && (name === RETRO_FILE ? isUntouchedReport(text) : !isHandWritten(text));
