/** One hook call of a run's conversation. */
export interface HookTime {
  readonly at: number;
  readonly kind: 'before' | 'after' | 'other';
  /** The same before and after one tool call. */
  readonly call?: string | undefined;
}

/** A file's time comes from a coarser clock than ours. */
const TICK_MS = 20;

/**
 * Whether a time falls within one of the agent's tool calls. A file that changed between them was changed by someone else.
 * A call that has no hook after it lasts until the next event.
 */
export function duringCalls(times: readonly HookTime[]): (time: number) => boolean {
  const spans = times.flatMap(({ at, kind, call }, index) => {
    if (kind !== 'before') return [];
    const later = times.slice(index + 1);
    const end = later.find((other) => other.kind === 'after' && other.call === call) ?? later[0];
    return [{ from: at - TICK_MS, to: end?.at ?? Infinity }];
  });
  return (time) => spans.some(({ from, to }) => from <= time && time <= to);
}
