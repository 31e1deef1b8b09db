/** Codex and Claude Code both cut a hook's text at 10,000. */
export const BRIEFING_BYTES = { min: 1500, default: 6000, max: 9500 } as const;
