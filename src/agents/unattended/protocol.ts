import type { Permitted } from '../../core/run/permitted';
import { textOf, type Payload } from '../payload';

/** What one line of an agent's output says, in words that are the same for every agent. */
export type Sign =
  | { readonly kind: 'call'; readonly id?: string | undefined; readonly what: string }
  /** The agent's own permissions refused the call with this id. `why` is the agent's text. */
  | { readonly kind: 'refusal'; readonly id?: string | undefined; readonly why?: string | undefined }
  /** With `continues`, it is the next piece of one message. */
  | { readonly kind: 'message'; readonly text: string; readonly continues?: boolean }
  /** The model could not be reached. It counts unless a call or a message follows. */
  | { readonly kind: 'error'; readonly text: string };

/** How an agent works on one prompt with nobody there. The prompt is its standard input, and it prints lines of JSON. */
export interface Unattended {
  /** Its ordinary edit mode, and leave to run these. Never a flag that bypasses permissions or trust. */
  arguments(permitted: Permitted): string[];
  read(line: Payload): Sign[];
  /** What the person adds after `--` to let it run more, with COMMAND for the command. */
  readonly allowFlag: string;
  /** With this among the person's own flags, it runs hooks that it has not been told to trust. */
  readonly trustFlag?: string;
  /** Its flags can only allow a whole program, so the hook approves each permitted command. */
  readonly isApprovedByHook?: true;
}

/** A tool call in a few words: its command, or its tool and file. */
export function callText(tool: unknown, input: Payload): string {
  const subject = textOf(input.file_path) ?? textOf(input.filePath) ?? textOf(input.path) ?? textOf(input.url);
  return textOf(input.command) ?? [textOf(tool), subject].filter(Boolean).join(' ');
}
