import { claude } from './claude.js';
import { codex } from './codex.js';
import { gemini } from './gemini.js';

const DIALECTS = { codex, claude, gemini };

/** Those that one test can drive alike. Gemini CLI compacts differently, and has tests of its own. */
export const AGENTS = ['codex', 'claude'];

export function dialectOf(agent) {
  if (!Object.hasOwn(DIALECTS, agent))
    throw new Error(`No agent "${agent}". The harness runs ${Object.keys(DIALECTS).join(', ')}.`);
  return DIALECTS[agent];
}
