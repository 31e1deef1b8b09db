import type { ProcessInfo } from '../store/state/processes';
import type { Workspace } from '../store/workspace';
import type { FindingCode } from './doctor/findings';
import type { Environment } from './environment';
import type { PromptHistory } from './history';
import type { HookEvent, Protocol } from './protocol';
import type { HooksPart, SetupPart, SetupPlace } from './setup/part';
import type { Subagent, SubagentFile } from './skill/formats';
import type { Unattended } from './unattended/protocol';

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

/** What `setup`, `skill install` and `doctor` need. */
export interface Setup {
  /** Its folder of settings, which also holds `skills` and `agents`. */
  folder(place: SetupPlace): string;
  hooks(place: SetupPlace): HooksPart;
  approval?(place: SetupPlace): SetupPart;
  /** Where it does not simply read AGENTS.md. */
  instructions?(place: SetupPlace): SetupPart[];
  /** `hasFired` counts from the last change to the hooks' file. */
  obstacles?(place: SetupPlace, hasFired: (event: string) => boolean): Obstacle[];
  subagentFile?(subagent: Subagent): SubagentFile;
}

export interface LaunchRequest {
  readonly resume?: string | undefined;
  readonly prompt?: string | undefined;
  /** Runs the program to read its help. Empty if that fails. */
  readonly help: () => string;
}

/** Its program for the terminal. */
export interface Cli {
  readonly program: string;
  launchArguments(request: LaunchRequest): string[];
  /** How `run` sets it to work. */
  readonly unattended?: Unattended;
  /** Whether it could resume the conversation. Without this, each start is a new one. */
  hasConversation?(id: string, cwd: string, env: Environment): boolean;
  /** Whether its own transcripts show work in that folder since then. */
  workedSince?(time: number, cwd: string, env: Environment): boolean;
}

/** One of the editor's commands, with its argument. */
type EditorCommand = readonly [name: string, argument?: unknown];

/** Its chat in the editor. */
interface Panel {
  /** The id of the extension that provides it. */
  readonly extension: string;
  /** What opens a new chat: commands, or the path and query of a link to that extension. */
  open(prompt: string): readonly EditorCommand[] | { readonly path: string; readonly query: string };
  /** `open` cannot fill in the prompt, so the person pastes it. */
  readonly needsPaste?: boolean;
}

/** All that Carryover knows of one agent. Its `Protocol` is the part that every hook call needs. */
export interface Agent extends Protocol {
  readonly title: string;
  /** What its transcript gains when the person refuses a tool call or a question with Escape. */
  readonly interruption?: string;
  readonly setup: Setup;
  /** The conversation whose shell tool has this environment. */
  conversationIn(env: Environment, workspace: Workspace): string | undefined;
  readonly cli?: Cli;
  readonly panel?: Panel;
  readonly history?: PromptHistory;
  /** What the person must still do after `setup`. */
  readonly afterSetup?: string;
  /** The name that it gives an MCP server. */
  readonly mcpClient?: RegExp;
  /** How its shell calls the launcher, where that is not by its full path. */
  readonly command?: (env: Environment) => string;
  /** Whether a person is there, where the event does not tell. A command has no event. */
  isAttended?(event: HookEvent | undefined, env: Environment, program: ProcessInfo | undefined): boolean;
  /** Whether this process holds one conversation at a time, for an agent that reports `/clear` as a plain start. */
  clearsSilently?(program: ProcessInfo): boolean;
  /** The conversation that a fork was made from, where the agent tells. */
  forkedFrom?(event: HookEvent, env: Environment, program: ProcessInfo | undefined): string | undefined;
}

export type PanelAgent = Agent & { readonly panel: Panel };
