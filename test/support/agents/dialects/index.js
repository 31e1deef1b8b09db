import { claude } from './claude.js';
import { codex } from './codex.js';

const DIALECTS = { codex, claude };

export const AGENTS = Object.keys(DIALECTS);

export function dialectOf(agent) {
  if (!AGENTS.includes(agent)) throw new Error(`No agent "${agent}". The harness runs ${AGENTS.join(' and ')}.`);
  return DIALECTS[agent];
}
