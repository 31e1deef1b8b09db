import type { ProcessInfo } from '../store/state/processes';
import type { Workspace } from '../store/workspace';
import type { FindingCode } from './doctor/findings';
import type { Environment } from './environment';
import type { HookEvent, Protocol } from './protocol';
import type { SetupPart, SetupPlace } from './setup/part';
import type { Subagent, SubagentFile } from './skill/formats';

/** How an agent is to be started. Always an argument list: no shell ever reads it. */
export interface Launch {
  readonly agent: string;
  readonly session: string;
  readonly command: readonly [string, ...string[]];
  /** Added to the caller's own. */
  readonly env: Readonly<Record<string, string>>;
  readonly cwd: string;
  /** The conversation that it continues. */
  readonly resumes?: string | undefined;
}

/** Something in an agent's own settings that keeps registered hooks from firing. */
export interface Obstacle {
  readonly code: FindingCode;
  readonly values: Readonly<Record<string, string>>;
}

/** All that Carryover knows of one agent. Its `Protocol` is the part that every hook call needs. */
export interface Agent extends Protocol {
  readonly title: string;
  /** Its executable's name. */
  readonly program: string;
  /** What the person must still do after `setup`. */
  readonly afterSetup?: string;
  /** The name that it gives an MCP server. */
  readonly mcpClient: RegExp;
  /** How its shell calls the launcher, in the form that its approval rules match. */
  command(env: Environment): string;
  /** The conversation whose shell tool has this environment. */
  conversationIn(env: Environment, workspace: Workspace): string | undefined;
  isAttended(event: HookEvent, env: Environment, program: ProcessInfo | undefined): boolean;
  /** The conversation that a fork was made from, where the agent tells. */
  forkedFrom(event: HookEvent, env: Environment, program: ProcessInfo | undefined): string | undefined;
  /** Whether it could resume the conversation. */
  hasConversation(id: string, cwd: string, env: Environment): boolean;
  /** Whether its own transcripts show work in that folder since then. */
  workedSince(time: number, cwd: string, env: Environment): boolean;
  launchArguments(options: { readonly resume?: string | undefined; readonly prompt?: string | undefined }): string[];
  /** Its folder of settings, which also holds `skills` and `agents`. */
  folder(place: SetupPlace): string;
  /** The file that holds its hooks. */
  hooksFile(place: SetupPlace): string;
  approvalPart(place: SetupPlace): SetupPart;
  setupParts(place: SetupPlace): SetupPart[];
  /** `hasFired` counts from the last change to the hooks' file. */
  obstacles(place: SetupPlace, hasFired: (event: string) => boolean): Obstacle[];
  subagentFile(subagent: Subagent): SubagentFile;
}
