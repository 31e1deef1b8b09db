import * as v from 'valibot';
import { isWebLink } from './links';

const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const Line = v.pipe(v.number(), v.safeInteger(), v.minValue(1));
const Place = v.object({ project: v.string(), session: v.optional(v.string()) });

/** The only editor commands that a dashboard can ask for. */
const COMMANDS = [
  'carryover.openDashboard',
  'carryover.startAgentSession',
  'carryover.newSession',
  'carryover.setUpAgent',
  'carryover.resume',
  'carryover.dispatch',
  'carryover.runGates',
  'carryover.runBoard',
  'carryover.stopRun',
  'workbench.trust.manage',
] as const;

const Request = v.variant('kind', [
  // The action checks its own input.
  v.object({ kind: v.literal('action'), name: v.string(), input: v.record(v.string(), v.unknown()) }),
  v.object({ kind: v.literal('select') }),
  v.object({ kind: v.literal('look'), hasReadAll: v.optional(v.boolean()) }),
  v.object({ kind: v.literal('undo'), changes: v.pipe(v.array(Count), v.nonEmpty()) }),
  v.object({
    kind: v.literal('openDocument'),
    document: v.string(),
    record: v.optional(v.string()),
    detail: v.optional(v.boolean()),
  }),
  v.object({ kind: v.literal('openFile'), file: v.string(), line: Line }),
  v.object({ kind: v.literal('openChange'), ticket: v.string(), file: v.string() }),
  v.object({ kind: v.literal('openLink'), url: v.pipe(v.string(), v.check(isWebLink, 'Not a web link.')) }),
  v.object({ kind: v.literal('copy'), text: v.string() }),
  v.object({ kind: v.literal('showTerminal'), agent: v.string(), id: v.string() }),
  v.object({
    kind: v.literal('command'),
    name: v.picklist(COMMANDS),
    ticket: v.optional(v.string()),
    agent: v.optional(v.string()),
    role: v.optional(v.string()),
    gate: v.optional(v.string()),
  }),
]);

const Subscription = v.object({ id: Count, slice: v.string(), argument: v.string() });

const ToHost = v.variant('type', [
  v.object({ type: v.literal('ready') }),
  v.object({ type: v.literal('draft'), key: v.string(), value: v.optional(v.unknown()) }),
  v.object({ type: v.literal('subscribe'), subscriptions: v.array(Subscription) }),
  v.object({ type: v.literal('request'), id: Count, place: v.optional(Place), request: Request }),
]);

export type Request = v.InferOutput<typeof Request>;
export type Subscription = v.InferOutput<typeof Subscription>;
export type ToHost = v.InferOutput<typeof ToHost>;

/** A webview shows stored text, so nothing that it sends is taken on trust. */
export function readMessage(message: unknown): ToHost {
  const result = v.safeParse(ToHost, message);
  if (result.success) return result.output;
  throw new Error(`The dashboard sent a message that is not valid: ${v.summarize(result.issues)}`);
}
