import path from 'node:path';
import { watch } from 'chokidar';

export interface TreeRules {
  isWanted(file: string): boolean;
  /** Folders that come and go all the time, and whose files are soon written again. */
  isFleeting?(folder: string): boolean;
}

export interface TreeListener {
  onFile(file: string): void;
  /** From now on every change is seen. Any before may have been missed. */
  onScanned(): void;
  onError(error: unknown): void;
}

export interface TreeWatcher {
  close(): Promise<void>;
}

/**
 * Starts at the top folders and filters, so that what is wanted may be missing, or be deleted and made again.
 * Links are not followed: one could lead anywhere.
 */
export function watchTree(tops: string[], rules: TreeRules, listener: TreeListener): TreeWatcher {
  const folders = new Set<string>();
  let isClosed = false;
  let watcher = start();

  function start(): ReturnType<typeof watch> {
    return watch(tops, {
      ignored(given, stats) {
        const file = path.resolve(given);
        if (!rules.isWanted(file)) return true;
        if (stats?.isDirectory() && !rules.isFleeting?.(file)) folders.add(file);
        return false;
      },
      ignoreInitial: true,
      followSymlinks: false,
      ignorePermissionErrors: true,
    })
      .on('all', (_, file) => listener.onFile(path.resolve(file)))
      .on('raw', (event, name, details) => {
        const { watchedPath } = details as { watchedPath: string };
        if (event === 'rename' && name && folders.has(path.resolve(watchedPath, name))) restart();
      })
      .on('ready', () => listener.onScanned())
      .on('error', (error) => listener.onError(error));
  }

  /** While chokidar moves on to a folder that has replaced another, as in a `git checkout`, it misses writes there. */
  function restart(): void {
    folders.clear();
    watcher
      .close()
      .then(() => {
        if (!isClosed) watcher = start();
      })
      .catch((error: unknown) => listener.onError(error));
  }

  return {
    close() {
      isClosed = true;
      return watcher.close();
    },
  };
}
