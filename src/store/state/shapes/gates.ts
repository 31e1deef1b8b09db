import * as v from 'valibot';
import { FAILURE_CLASSES, type Verdict } from '../../../core/gateVerdict';
import { maybeText, processMark, text, texts } from './parts';

/** Each file of the project, with a hash of what it holds. */
export const content = () => v.record(text, text);

/** How things stood before the agent ran a gate's command. After it, its folder may have moved with a `cd`. */
export const gateStart = () => v.object({ cwd: text });

export const gateRun = () => v.object({ gate: text, tree: text, process: processMark() });

export const gateVerdict = (): v.GenericSchema<Verdict> =>
  v.object({
    ...{ gate: text, command: text, passed: v.boolean(), content: text, tree: text, at: text, log: maybeText },
    via: v.picklist(['gate run', 'agent']),
    seconds: v.optional(v.number()),
    failure: v.optional(v.object({ cause: text, class: v.picklist(FAILURE_CLASSES), lines: texts, reproduce: text })),
  });
