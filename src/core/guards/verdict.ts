import type { GuardMode } from './guard';

/** Something that a guard holds against a call. */
export interface Finding {
  /** What it is remembered by, so that a repeat is known. */
  readonly mark: string;
  readonly mode: GuardMode;
  /** It stops a call only where nothing else does. */
  readonly minor?: boolean;
}

/** `override`: the call goes through only because it was stopped for these findings before. */
export interface GuardVerdict<F extends Finding> {
  readonly outcome: 'stop' | 'override' | 'pass';
  readonly findings: readonly F[];
}

/** The one place where it is decided whether a call goes through. */
export function decide<F extends Finding>(all: readonly F[], wasStopped: (mark: string) => boolean): GuardVerdict<F> {
  const findings = all.filter(({ mode }) => mode !== 'off');
  const stopping = findings.filter(({ mode, mark }) => mode === 'always' || !wasStopped(mark));
  const major = stopping.filter(({ minor }) => !minor);
  if (stopping.length > 0) return { outcome: 'stop', findings: major.length > 0 ? major : stopping };
  return { outcome: findings.length > 0 ? 'override' : 'pass', findings };
}
