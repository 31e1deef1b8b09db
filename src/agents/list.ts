import type { Agent } from './agent';
import { claude } from './claude';
import { codex } from './codex';
import { copilot } from './copilot';
import { cursor } from './cursor';
import { gemini } from './gemini';
import { opencode } from './opencode';

/** Each is a folder, whose `index.ts` exports NAME and whose `protocol.ts` exports NAMEProtocol. */
export const AGENTS: readonly Agent[] = [codex, claude, gemini, copilot, opencode, cursor];
