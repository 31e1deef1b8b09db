/** What a tool call does to one file. The path is as the agent gave it. */
export interface FileWrite {
  readonly path: string;
  /** The text that goes in and the text that it replaces, as far as they are known. */
  readonly added: string;
  readonly removed: string;
  /** `added` is the file's whole new content. */
  readonly whole?: boolean;
  /** The file or folder is not there afterwards. */
  readonly gone?: 'deleted' | 'moved';
}

export interface Todo {
  readonly id?: string | undefined;
  readonly text?: string | undefined;
  readonly status?: 'todo' | 'doing' | 'done' | 'removed' | undefined;
}

export interface Answer {
  readonly question: string;
  readonly answer: string;
}

/** A tool call of any agent, by what it does. */
export interface ToolCall {
  readonly name: string;
  readonly id?: string | undefined;
  /** A shell command. What that reads and writes is worked out from it. */
  readonly command?: string | undefined;
  readonly reads?: readonly string[];
  /** The file or folder whose text it searches. */
  readonly searches?: string | undefined;
  readonly writes?: readonly FileWrite[];
  /** The agent's own todo list: all of it, or changes to items by id. */
  readonly todos?: { readonly items: readonly Todo[]; readonly whole: boolean };
  /** It puts a question to the person, and waits. */
  readonly asks?: boolean;
  /** Its questions, each with its options on the lines below. */
  readonly question?: string | undefined;
  readonly answers?: readonly Answer[];
  /** It starts a subagent, which may be given the conversation so far. */
  readonly spawns?: { readonly name: string; readonly inherits: boolean };
}

export interface ToolResult {
  /** `undefined` where the agent does not tell. */
  readonly exitCode: number | undefined;
  readonly output: string;
  /** The folder that a command ran in, where the agent may choose another than the conversation's. */
  readonly cwd?: string | undefined;
}
