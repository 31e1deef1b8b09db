import path from 'node:path';
import { languageIn, userPath } from '../agents/environment';
import { logFault } from '../agents/faults';
import { isForeignCall } from '../agents/foreign';
import { parsePayload } from '../agents/payload';
import type { HookEvent, Protocol, Reply } from '../agents/protocol';
import { PROTOCOLS } from '../agents/protocols';
import { isLookup } from '../core/tools/commandKinds';
import { projectOf } from '../session/project';
import { ifPossible, readIfPresent } from '../store/files/disk';
import { isPaused } from '../store/state/checkout';
import { handle } from './handle';
import { readInput, writeOutput } from './input';
import { oweBriefing } from './owed';

const { env } = process;
const argv = process.argv.slice(2);
const valueOf = (flag: string): string | undefined => argv.find((_, index) => argv[index - 1] === flag);
const agent = argv.slice(argv.indexOf('hook') + 1).find((word) => PROTOCOLS.some(({ name }) => name === word)) ?? '';
let lastEvent: HookEvent | undefined;

const report = (error: unknown): void =>
  logFault(env, { agent, event: lastEvent?.name, cwd: lastEvent?.cwd ?? '' }, error);

/** Calls of one kind run much the same code, which `loadBundle` keeps compiled. */
export function kindOfCall(): string {
  const { command, writes } = lastEvent?.tool ?? {};
  const commandKind = command && (isLookup(command.split(' ', 2)) ? 'lookup' : 'run');
  return [agent, lastEvent?.kind, lastEvent?.source, commandKind ?? (writes && 'edit')].join(' ');
}

/** The line in a repository gives way to the user's own. */
const firesElsewhere = (protocol: Protocol): boolean =>
  argv.includes('--project') &&
  new RegExp(String.raw`(?:carryover(?:\.cmd)?(?:\\")? |words = ')hook ${agent}(?! --project)`).test(
    readIfPresent(protocol.userHooksFile(env)) ?? '',
  );

async function answer(): Promise<void> {
  const protocol = PROTOCOLS.find(({ name }) => name === agent);
  if (!protocol) throw new Error(`"hook" needs one of: ${PROTOCOLS.map(({ name }) => name).join(', ')}.`);
  const payload = parsePayload(readInput());
  const event = (lastEvent = isForeignCall(protocol, payload, env) ? undefined : protocol.read(payload));
  if (!event || env.CARRYOVER === 'off' || firesElsewhere(protocol)) return;
  ifPossible(() => protocol.tidy?.(event, env));
  const cwd = path.resolve(valueOf('-C') ?? event.cwd ?? '.');
  const caller = { kind: 'conversation', agent, id: event.conversation } as const;
  const workspace = projectOf(cwd, caller, { language: languageIn(env), userDir: userPath(env) });
  if (!workspace) return;
  if (isPaused(workspace)) {
    oweBriefing(workspace, caller, event);
    return;
  }
  const approves = event.kind === 'before-tool' && protocol.isPreapproved?.(payload, env) === true;
  const sent: Reply[] = [];
  const send = (reply: Reply): void => {
    sent.push(reply);
    writeOutput(JSON.stringify(protocol.write(event, 'context' in reply && approves ? { ...reply, approves } : reply)));
  };
  await handle({
    event,
    caller,
    workspace: { ...workspace, neverWaits: true },
    cwd,
    env,
    sessionId: valueOf('--session'),
    send,
    report,
  });
  if (approves && sent.length === 0) send({ context: '' });
}

// Whatever happens, the exit code is 0, and the output is one reply or nothing.
// All is written synchronously, so there is nothing to wait for, not even V8's background work.
void answer()
  .catch(report)
  .then(() => process.exit(0));
