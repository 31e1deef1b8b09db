import path from 'node:path';
import { isInside, readIfPresent, realPath, relativePath } from './files/disk';
import { watchTree, type TreeRules, type TreeWatcher } from './files/watchTree';
import { LOCAL_FOLDER } from './layout';
import { SETTINGS_FILE } from './settings';
import { isWatchedInStore, outsidePaths, placeInStore, type OutsidePaths } from './watchPaths';
import type { Workspace } from './workspace';

export interface StoreChange {
  /** Files and folders that were made, changed or removed, relative to the workspace's root. */
  readonly files: readonly string[];
  /** Ids of the sessions that they belong to. */
  readonly sessions: readonly string[];
  /** Conversations, claims or the checkout's choices changed. */
  readonly state: boolean;
  /** Anything may differ: the settings changed, or a watcher has only now finished a scan. */
  readonly everything: boolean;
}

export interface StoreListener {
  onChange(change: StoreChange): void;
  onError(error: unknown): void;
}

/** Long enough to join an index with its detail file, short enough to go unnoticed. */
const BATCH_MS = 15;

/** Watches a workspace's store, its settings, and at their real paths the files that its sessions adopt or link to. */
export class StoreWatcher {
  private readonly storeDir: string;
  private readonly settingsFiles: readonly string[];
  private settingsTexts: readonly (string | undefined)[];
  private readonly storeWatcher: TreeWatcher;
  private outsideWatcher: TreeWatcher | undefined;
  private outside: OutsidePaths = new Map();
  private readonly pending = new Set<string>();
  private rescanned = false;
  private timer: NodeJS.Timeout | undefined;
  private closed = false;

  constructor(
    private readonly workspace: Workspace,
    private readonly listener: StoreListener,
  ) {
    const { root, tree } = workspace;
    this.storeDir = realPath(workspace.storeDir);
    this.settingsFiles = [root, tree].map((folder) => path.join(folder, SETTINGS_FILE));
    this.settingsTexts = this.settingsFiles.map(readIfPresent);
    this.storeWatcher = this.start([...new Set([root, tree])], {
      isWanted: (file) =>
        isInside(this.storeDir, file)
          ? isWatchedInStore(relativePath(this.storeDir, file))
          : isInside(file, this.storeDir) || file === tree || this.settingsFiles.includes(file),
      isFleeting: (folder) => isInside(path.join(this.storeDir, LOCAL_FOLDER), folder),
    });
  }

  async close(): Promise<void> {
    this.closed = true;
    clearTimeout(this.timer);
    await Promise.all([this.storeWatcher.close(), this.outsideWatcher?.close()]);
  }

  private start(folders: string[], rules: TreeRules): TreeWatcher {
    return watchTree(folders, rules, {
      onFile: (file) => {
        this.pending.add(file);
        this.schedule();
      },
      onScanned: () => {
        this.rescanned = true;
        this.schedule();
      },
      onError: (error) => this.listener.onError(error),
    });
  }

  /** Later events do not restart the timer, so a steady writer cannot hold the board back. */
  private schedule(): void {
    if (this.closed) return;
    this.timer ??= setTimeout(() => {
      this.timer = undefined;
      try {
        this.flush();
      } catch (error) {
        this.listener.onError(error);
      }
    }, BATCH_MS);
  }

  /** A change may fall between two scans, and the listener must be told that it was one of the settings. */
  private noteChangedSettings(): void {
    const texts = this.settingsFiles.map(readIfPresent);
    for (const [at, file] of this.settingsFiles.entries())
      if (texts[at] !== this.settingsTexts[at]) this.pending.add(file);
    this.settingsTexts = texts;
  }

  private flush(): void {
    if (this.rescanned) this.noteChangedSettings();
    const changed = [...this.pending];
    const everything = this.rescanned || changed.some((file) => this.settingsFiles.includes(file));
    this.pending.clear();
    this.rescanned = false;

    const places = changed.flatMap((file) =>
      isInside(this.storeDir, file) ? [placeInStore(relativePath(this.storeDir, file))] : [],
    );
    const sessions = new Set(places.flatMap((place) => place.session ?? []));
    for (const [adopted, owners] of this.outside) {
      if (changed.some((file) => isInside(adopted, file) || isInside(file, adopted)))
        for (const owner of owners) sessions.add(owner);
    }
    const files = changed.map((file) => relativePath(this.workspace.root, file));
    const state = places.some((place) => place.isState);
    this.listener.onChange({ files, sessions: [...sessions], state, everything });
    if (everything || sessions.size > 0) this.followAdoptions();
  }

  private followAdoptions(): void {
    if (this.closed) return;
    const before = [...this.outside.keys()];
    this.outside = outsidePaths(this.workspace);
    const wanted = [...this.outside.keys()];
    if (wanted.length === before.length && before.every((file) => this.outside.has(file))) return;

    void this.outsideWatcher?.close();
    const leadsToOrLiesIn = (file: string): boolean =>
      wanted.some((adopted) => isInside(file, adopted) || (path.dirname(file) === adopted && /\.md$/i.test(file)));
    const tops = [...new Set([this.workspace.root, this.workspace.tree])];
    this.outsideWatcher = wanted.length > 0 ? this.start(tops, { isWanted: leadsToOrLiesIn }) : undefined;
  }
}
