/** A `fault` keeps Carryover from working. A `note` is worth knowing, and nothing is broken. */
export type Level = 'fault' | 'note';

interface Wording {
  readonly level: Level;
  /** `{name}` stands for one of the finding's values. */
  readonly message: string;
  readonly fix: string;
}

const RUN_COMMAND = 'Run "{command}".';
const TRUST =
  'Start {agent} in a terminal, and at "Hooks need review" choose "Trust all and continue". Its panel never asks.';

/** The codes are part of `doctor --json`, and what a translation is keyed by. */
export const FINDINGS = {
  'no-agent': {
    level: 'note',
    message: 'No agent was found on PATH.',
    fix: 'Install one: {agents}.',
  },
  'agent-not-on-path': {
    level: 'note',
    message: '{agent} is set up, but "{program}" is not on PATH.',
    fix: 'Put it on PATH to start it from Carryover. Its hooks work either way.',
  },
  'not-set-up': { level: 'note', message: '{agent} is installed, and not connected to Carryover.', fix: RUN_COMMAND },
  'hooks-missing': { level: 'fault', message: '{agent} has been started here, and has no hooks.', fix: RUN_COMMAND },
  'hooks-incomplete': { level: 'fault', message: '{file} has no hook for {events}.', fix: RUN_COMMAND },
  'hooks-outdated': {
    level: 'note',
    message: '{file} was written by an earlier Carryover, and may not work in every shell or agent that reads it.',
    fix: RUN_COMMAND,
  },
  'hooks-untrusted': {
    level: 'fault',
    message: '{agent} has not been told to trust the hooks for {events}, and skips them.',
    fix: TRUST,
  },
  'hooks-changed': {
    level: 'fault',
    message: 'The hooks for {events} differ from those that {agent} was told to trust, so it skips them.',
    fix: TRUST,
  },
  'hooks-disabled': {
    level: 'fault',
    message: '{setting} in {file} turns the hooks off.',
    fix: 'Remove that setting, then restart {agent}.',
  },
  'folder-untrusted': {
    level: 'fault',
    message: '{agent} does not trust {folder}, and runs none of these hooks there.',
    fix: 'Start {agent} in that folder, and trust it when asked.',
  },
  'hooks-silent': {
    level: 'fault',
    message: '{agent} is working on session {session}, and no hook has been seen.',
    fix: 'Mend any other fault of {agent}, then restart it.',
  },
  'approval-missing': {
    level: 'note',
    message: '{file} does not pre-approve every command that reads or records, so {agent} may ask.',
    fix: RUN_COMMAND,
  },
  'agent-settings-unreadable': { level: 'fault', message: '{cause}', fix: 'Mend that file.' },
  'launcher-missing': { level: 'fault', message: '{file} is missing, so every hook does nothing.', fix: RUN_COMMAND },
  'launcher-broken': { level: 'fault', message: '{file} does not run: {cause}', fix: RUN_COMMAND },
  'launcher-outdated': {
    level: 'note',
    message: 'The hooks run Carryover {installed}, and this is {version}.',
    fix: RUN_COMMAND,
  },
  'scripts-refused': {
    level: 'note',
    message:
      'PowerShell runs no scripts here, so agents record through cmd, which can cut their text, and must ask first.',
    fix: 'Install PowerShell 7, or run "Set-ExecutionPolicy -Scope CurrentUser RemoteSigned". Then run "{command}".',
  },
  'hook-faults': {
    level: 'fault',
    message: 'Hook faults here in the last day: {count}. The latest, at {time}: {cause}',
    fix: 'Mend the cause, then run "{command}". All are in {file}.',
  },
  paused: { level: 'note', message: 'The hooks are paused in this project.', fix: RUN_COMMAND },
  'switched-off': {
    level: 'note',
    message: 'CARRYOVER=off silences the hooks of agents that are started from here.',
    fix: 'Unset CARRYOVER.',
  },
  'no-session': { level: 'note', message: 'This project has no session, so the hooks say nothing.', fix: RUN_COMMAND },
  'settings-problem': { level: 'fault', message: '{file}:{line}: {cause}', fix: 'Mend that line.' },
  'merge-driver-idle': {
    level: 'fault',
    message: "The merge driver is on and {file} is missing, so git merges the store's files line by line.",
    fix: RUN_COMMAND,
  },
} as const satisfies Record<string, Wording>;

export type FindingCode = keyof typeof FINDINGS;

export interface Finding extends Wording {
  readonly code: FindingCode;
  /** The name of the agent that it concerns. */
  readonly agent?: string | undefined;
  /** What has been filled into `message` and `fix`. */
  readonly values: Readonly<Record<string, string>>;
}

export function finding(code: FindingCode, values: Finding['values'] = {}, agent?: string): Finding {
  const { level, message, fix } = FINDINGS[code];
  const filled = (text: string): string => text.replace(/\{(\w+)\}/g, (mark, name: string) => values[name] ?? mark);
  return { code, level, agent, values, message: filled(message), fix: filled(fix) };
}
