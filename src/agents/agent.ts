import type { ProcessInfo } from '../store/state/processes';
import type { Environment } from './environment';
import type { HookEvent, Protocol } from './protocol';
import type { SetupPart, SetupPlace } from './setup/part';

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

/** All that Carryover knows of one agent. Its `Protocol` is the part that every hook call needs. */
export interface Agent extends Protocol {
  readonly title: string;
  /** Its executable's name. */
  readonly program: string;
  /** What the person must still do after `setup`. */
  readonly afterSetup?: string;
  /** How its shell calls the launcher, in the form that its approval rules match. */
  command(env: Environment): string;
  /** The conversation whose shell tool has this environment. */
  conversationIn(env: Environment): string | undefined;
  isAttended(event: HookEvent, env: Environment, program: ProcessInfo | undefined): boolean;
  /** The conversation that a fork was made from, where the agent tells. */
  forkedFrom(event: HookEvent, env: Environment, program: ProcessInfo | undefined): string | undefined;
  /** Whether it could resume the conversation. */
  hasConversation(id: string, cwd: string, env: Environment): boolean;
  launchArguments(options: { readonly resume?: string | undefined; readonly prompt?: string | undefined }): string[];
  /** The file that holds its hooks. */
  hooksFile(place: SetupPlace): string;
  setupParts(place: SetupPlace): SetupPart[];
}
