import { claudeProtocol } from './claude/protocol';
import { codexProtocol } from './codex/protocol';
import { geminiProtocol } from './gemini/protocol';
import type { Protocol } from './protocol';

export const PROTOCOLS: readonly Protocol[] = [codexProtocol, claudeProtocol, geminiProtocol];
