/** The editor's commands, each after "carryover.". Apart from their code, so that activation need not load that. */
export const READING_COMMANDS = ['openDashboard', 'selectSession', 'search', 'showLog', 'getStarted'] as const;

/** The manifest hides these in an untrusted workspace, but a link or another extension could still call them. */
export const WRITING_COMMANDS = [
  'startAgentSession',
  'dispatch',
  'runGates',
  'runBoard',
  'stopRun',
  'newSession',
  'addTicket',
  'addDecision',
  'addFailedAttempt',
  'adopt',
  'setUpAgent',
  'removeAgentSetup',
  'pause',
  'resume',
] as const;

export type CommandName = (typeof READING_COMMANDS | typeof WRITING_COMMANDS)[number];
export type RunCommand = (name: CommandName, given: unknown) => Promise<void>;
