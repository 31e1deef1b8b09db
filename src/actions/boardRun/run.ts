import path from 'node:path';
import type { Plan } from '../../core/documents/plan/plan';
import { shareLeft } from '../../core/budget';
import { changedLimits } from '../../core/run/limits';
import { maskSecrets } from '../../core/secrets';
import { oneLine } from '../../core/text';
import { readBudget } from '../../session/budget/meter';
import { INTERRUPTS } from '../../session/gates/run';
import { readerOf, type SessionReader } from '../../session/reader';
import { BEAT_MS, markAlive, type RunState } from '../../session/run/state';
import { ifPossible } from '../../store/files/disk';
import type { Session } from '../../store/sessions';
import { STATE } from '../../store/state/files';
import type { Context } from '../context';
import type { Worker } from './worker';

export interface RunOptions {
  readonly tickets: number;
  readonly tries: number;
  readonly seconds: number;
  readonly review: boolean;
  readonly commit: boolean;
}

/** Ends the run before the board does. Its message says why, and what to do. */
export class Halt extends Error {}

const STOPPED = 'It was stopped. Run it again to carry on.';

/** One run of the board: what is fixed at its start, what it has come to, and whether it must halt. */
export class Run {
  /** As it was at the start. */
  readonly plan: Plan;
  readonly folder: string;
  /** Ids of the tickets that agents have added. */
  readonly waiting = new Set<string>();
  private readonly halting = new AbortController();
  private readonly spending = new AbortController();
  /** The person stopped the run, or its limits were changed. */
  readonly signal = this.halting.signal;
  /** That, or the budget is spent, which ends an agent's work but not the check of it. */
  readonly agentSignal = AbortSignal.any([this.signal, this.spending.signal]);

  constructor(
    readonly context: Context,
    private readonly place: Session,
    readonly worker: Worker,
    readonly options: RunOptions,
    public state: RunState,
  ) {
    this.plan = this.session.plan().plan;
    this.folder = path.join(place.workspace.root, state.folder);
  }

  /** Read afresh each time, since the agent and the person both write to it. */
  get session(): SessionReader {
    return readerOf(this.place);
  }

  update(change: Partial<RunState>): void {
    STATE.run(this.place.workspace).write((this.state = { ...this.state, ...change }));
  }

  say(line: string, depth = 0): void {
    this.context.host.stream?.(`${'  '.repeat(depth)}${maskSecrets(oneLine(line))}\n`);
  }

  /** Watches for a reason to halt, until the function that it gives is called. */
  watch(): () => void {
    const stop = (): void => this.halting.abort(new Halt(STOPPED));
    let wasChanged = false;
    const look = (): void => {
      markAlive(this.folder);
      // Twice in a row, since an editor empties a file for a moment when it saves.
      const isChanged = this.changedLimits().length > 0;
      if (isChanged === wasChanged) this.look();
      wasChanged = isChanged;
    };
    const timer = setInterval(() => ifPossible(look), BEAT_MS);
    for (const signal of INTERRUPTS) process.on(signal, stop);
    return () => {
      clearInterval(timer);
      for (const signal of INTERRUPTS) process.off(signal, stop);
    };
  }

  throwIfHalted(): void {
    this.look();
    this.signal.throwIfAborted();
  }

  /** Before an agent is started, or when one has ended without finishing. */
  throwIfSpent(): void {
    this.throwIfHalted();
    this.spending.signal.throwIfAborted();
  }

  private changedLimits(): string[] {
    return changedLimits(this.plan, this.session.plan().plan);
  }

  private look(): void {
    if (STATE.runStop(this.place.workspace).exists()) this.halting.abort(new Halt(STOPPED));
    const changed = this.changedLimits().join(' and ');
    if (changed)
      this.halting.abort(new Halt(`The plan's ${changed} changed during the run. Read the plan before you run again.`));
    if (shareLeft(readBudget(this.place, this.plan.budget)) === 0)
      this.spending.abort(new Halt("The plan's budget is spent. Raise it, then run again."));
  }
}
