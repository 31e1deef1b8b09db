import type { Environment } from './environment';

/**
 * Variables that agents with no adapter set for their commands. Those that an editor also sets in the person's own
 * terminal, such as CLAUDECODE and CURSOR_TRACE_ID, would take the person for an agent.
 */
const MARKS = [
  'AI_AGENT',
  'AMP_CURRENT_THREAD_ID',
  'ANTIGRAVITY_AGENT',
  'AUGMENT_AGENT',
  'CLINE_ACTIVE',
  'GOOSE_TERMINAL',
  'GROK_SESSION_ID',
  'QWEN_CODE',
];

export const isUnsupportedAgent = (env: Environment): boolean => MARKS.some((name) => env[name]);

/** Variables that agents with no adapter set for the hooks that they find in Claude Code's settings. */
export const UNSUPPORTED_HOOK_VARIABLES = ['DEVIN_PROJECT_DIR', 'GROK_HOOK_EVENT'];
