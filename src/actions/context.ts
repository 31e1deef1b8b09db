import type { Launch } from '../agents/agent';
import { isAttendedCaller } from '../agents/agents';
import type { Environment } from '../agents/environment';
import type { OtherAgents } from '../agents/installed';
import type { Runtime } from '../agents/launcher';
import { hashRecord, type CommandWrite } from '../core/briefing/hashes';
import { keyOf, type HashedKind } from '../core/briefing/keys';
import { Refusal } from '../core/refusal';
import { formatMinute } from '../core/time';
import { readerOf, type SessionReader } from '../session/reader';
import { resolveSession, type Resolution } from '../session/resolve';
import { hasHistory, historyOf } from '../store/history/folder';
import { listSessions, requireSession, type Session } from '../store/sessions';
import type { Caller } from '../store/state/conversations';
import type { Workspace } from '../store/workspace';

/** What only a door can do. */
export interface Host {
  /** The bundles and the Node that are running, for the launcher. */
  readonly runtime: Runtime;
  /** Launch commands from the editor's settings, by name. */
  readonly otherAgents?: OtherAgents;
  /** The names of the agents whose panel the editor has. */
  readonly panels?: readonly string[];
  /** Runs an agent in the caller's terminal, and gives its exit code. */
  readonly launch?: (launch: Launch) => Promise<number>;
  /** Shows the output of a long command as it comes. */
  readonly stream?: (text: string) => void;
  /** Present only where a person can answer. */
  readonly person?: {
    /** With `orNew`, the answer may be any text. `undefined` is a cancel. */
    choose(question: string, choices: readonly string[], orNew?: boolean): Promise<string | undefined>;
    confirm(question: string): Promise<boolean>;
  };
}

export interface Request {
  readonly workspace: Workspace;
  readonly caller: Caller;
  /** `--session`. */
  readonly sessionId?: string | undefined;
  readonly cwd: string;
  readonly env: Environment;
  readonly host: Host;
}

export interface Context extends Request {
  /** Every action there is. */
  readonly actions: readonly {
    readonly name: string;
    readonly effect: string;
    readonly aliases?: { readonly names?: readonly string[] };
  }[];
  /** Local time, to the minute. */
  readonly minute: string;
  /** Resolved at first use, since some actions need none. Refuses where there is none. */
  readonly session: () => SessionReader;
  readonly sessionInUse: () => SessionReader | undefined;
  /**
   * Notes what the caller wrote, so that its conversation is not told of it: these fields of the record, or all of them.
   * Gives the record back.
   */
  readonly wrote: <R extends { readonly id: string }>(kind: HashedKind, record: R, fields?: readonly string[]) => R;
  readonly commandWrites: CommandWrite[];
  /** Runs another action for the same caller, on that session. */
  readonly perform: <Input, Output>(
    action: { run(input: Input, context: Context): Output | Promise<Output> },
    input: NoInfer<Input>,
    sessionId: string,
  ) => Promise<Output>;
}

export function createContext(request: Request, actions: Context['actions'], perform: Context['perform']): Context {
  let session: SessionReader | undefined;
  const commandWrites: CommandWrite[] = [];
  return {
    ...request,
    actions,
    perform,
    minute: formatMinute(new Date()),
    session: () => (session ??= readerOf(sessionOf(request))),
    sessionInUse: () => session,
    commandWrites,
    wrote(kind, record, fields) {
      commandWrites.push({ key: keyOf(kind, record.id), print: hashRecord(kind, record), fields });
      return record;
    },
  };
}

export const resolutionOf = ({ workspace, caller, sessionId, env }: Request): Resolution =>
  resolveSession(workspace, {
    caller,
    explicit: sessionId,
    variable: env.CARRYOVER_SESSION,
    isAttended: () => caller.kind === 'person' || isAttendedCaller(caller, workspace, env),
  });

function sessionOf(request: Request): Session {
  const { workspace, caller } = request;
  const resolution = resolutionOf(request);
  if (resolution.kind === 'found') return resolution.session;
  if (resolution.kind === 'missing') return requireSession(workspace, resolution.id);

  const ids = listSessions(workspace).map((session) => session.id);
  if (ids.length === 0) {
    const history = historyOf(workspace);
    const otherwise = history && hasHistory(history) ? ' If one was deleted, "carryover restore" brings it back.' : '';
    throw new Refusal(
      'no-session',
      `There is no session in ${workspace.storeDir}.`,
      `Run "carryover session new ID".${otherwise}`,
    );
  }
  const listed = `${ids.slice(0, 10).join(', ')}${ids.length > 10 ? ', …' : ''}`;
  if (caller.kind === 'person')
    throw new Refusal(
      'no-session',
      `There are several sessions: ${listed}.`,
      'Pass --session ID, or run "carryover use ID" to make one the default here.',
    );
  throw new Refusal(
    'no-session',
    `This conversation ${resolution.kind === 'declined' ? 'goes without a' : 'has no'} session. There are: ${listed}.`,
    'Ask the user which to continue, then run "carryover use ID".',
  );
}
