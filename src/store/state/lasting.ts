import fs from 'node:fs';
import path from 'node:path';
import { appendText, errorCode, ifPossible, ifPresent, makeFolder, statOf } from '../files/disk';
import { hasHistory, historyOf, writePrivate } from '../history/folder';
import type { Workspace } from '../workspace';
import { statePath } from './folder';
import type { StatePlace } from './stateFile';

/** A file of the local state that must outlive `git clean -xfd`. A copy beside the history stands in once it is gone. */
export class LastingFile {
  constructor(
    private readonly workspace: Workspace,
    private readonly place: StatePlace,
  ) {}

  private copy(): string | undefined {
    const history = historyOf(this.workspace);
    const name = path.relative(statePath(this.workspace), this.place.path);
    return history && hasHistory(history) ? path.join(history.dir, 'state', name) : undefined;
  }

  private source(): string {
    return (this.place.exists() ? undefined : this.copy()) ?? this.place.path;
  }

  size(): number | undefined {
    return statOf(this.source())?.size;
  }

  read(): Buffer | undefined {
    return this.size() === undefined ? undefined : ifPresent(() => fs.readFileSync(this.source()));
  }

  /** Does nothing if it is there, as when another process has just made it. */
  create(bytes: Buffer): void {
    this.write((file) => createUnlessPresent(file, bytes));
  }

  change(change: (file: string) => void): void {
    this.write((file) => {
      const lost = this.place.exists() ? undefined : this.read();
      if (lost) createUnlessPresent(file, lost);
      change(file);
    });
  }

  /** A copy of the same size only gets the same addition, since the file may be megabytes long. So no `change` may keep the size. */
  append(text: string): void {
    const copy = this.copy();
    const [before, copied] = [statOf(this.place.path), copy === undefined ? undefined : statOf(copy)];
    if (!copy || !before || copied?.size !== before.size) {
      this.change((file) => appendText(file, text));
      return;
    }
    const file = this.place.writablePath();
    appendText(file, text);
    ifPossible(() => {
      appendText(copy, text);
      // Another process has written to one of them meanwhile.
      const size = before.size + Buffer.byteLength(text);
      if (statOf(file)?.size !== size || statOf(copy)?.size !== size) refreshCopy(file, copy);
    });
  }

  private write(write: (file: string) => void): void {
    const [file, copy] = [this.place.writablePath(), this.copy()];
    makeFolder(path.dirname(file));
    write(file);
    // A command in an agent's sandbox cannot write there. The next change then does.
    if (copy) ifPossible(() => refreshCopy(file, copy));
  }
}

function createUnlessPresent(file: string, bytes: Buffer): void {
  try {
    fs.writeFileSync(file, bytes, { flag: 'ax' });
  } catch (error) {
    if (errorCode(error) !== 'EEXIST') throw error;
  }
}

/** An outdated copy may hold words that were forgotten since, so none is left: not by a race, nor by a full disk. */
function refreshCopy(file: string, copy: string): void {
  for (let copied: Buffer | undefined, bytes = fs.readFileSync(file); !copied?.equals(bytes);) {
    try {
      writePrivate(copy, bytes);
    } catch (error) {
      fs.rmSync(copy, { force: true });
      throw error;
    }
    [copied, bytes] = [bytes, fs.readFileSync(file)];
  }
}
