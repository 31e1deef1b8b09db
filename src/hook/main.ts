import { createRequire } from 'node:module';
import path from 'node:path';
import { languageIn } from '../agents/environment';
import { logFault } from '../agents/faults';
import { parsePayload } from '../agents/payload';
import type { HookEvent } from '../agents/protocol';
import { PROTOCOLS } from '../agents/protocols';
import { isPaused } from '../store/state/checkout';
import { findWorkspace, hasStore } from '../store/workspace';
import type * as Full from './full';
import { readInput, writeOutput } from './input';

const { env } = process;
const argv = process.argv.slice(2);
const valueOf = (flag: string): string | undefined => argv.find((_, index) => argv[index - 1] === flag);
const agent = argv.slice(argv.indexOf('hook') + 1).find((word) => PROTOCOLS.some(({ name }) => name === word)) ?? '';
let event: HookEvent | undefined;

async function answer(): Promise<void> {
  const protocol = PROTOCOLS.find(({ name }) => name === agent);
  if (!protocol) throw new Error(`"hook" needs one of: ${PROTOCOLS.map(({ name }) => name).join(', ')}.`);
  event = protocol.read(parsePayload(readInput()));
  if (!event || env.CARRYOVER === 'off') return;
  const cwd = path.resolve(valueOf('-C') ?? event.cwd ?? '.');
  const workspace = findWorkspace(cwd, { language: languageIn(env) });
  if (!hasStore(workspace) || isPaused(workspace)) return;
  const caller = { kind: 'conversation', agent, id: event.conversation } as const;
  const full = createRequire(__filename)('./hook-full.js') as typeof Full;
  const reply = await full.handle({ event, caller, workspace, cwd, env, sessionId: valueOf('--session') });
  if (reply) writeOutput(JSON.stringify(protocol.write(event, reply)));
}

answer().catch((error: unknown) => logFault(env, { agent, event: event?.name, cwd: event?.cwd ?? '' }, error));
