import { claude } from './claude.js';
import { codex } from './codex.js';
import { copilot } from './copilot.js';
import { gemini } from './gemini.js';
import { opencode } from './opencode.js';

const DIALECTS = { codex, claude, gemini, copilot, opencode };

/** Those that one test can drive alike. The others compact differently, and have tests of their own. */
export const AGENTS = ['codex', 'claude'];

export function dialectOf(agent) {
  if (!Object.hasOwn(DIALECTS, agent))
    throw new Error(`No agent "${agent}". The harness runs ${Object.keys(DIALECTS).join(', ')}.`);
  return DIALECTS[agent];
}
