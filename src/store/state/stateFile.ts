import fs from 'node:fs';
import path from 'node:path';
import * as v from 'valibot';
import { appendText, ifPresent, namesIn, readIfPresent, readJson, statOf, writeJson } from '../files/disk';
import { changeFiles } from '../files/recording';
import { confine, type Workspace } from '../workspace';
import { prepareState, statePath } from './folder';

type Schema<T> = () => v.GenericSchema<unknown, T>;

/** A file or folder in the local state. */
export class StatePlace {
  readonly path: string;

  constructor(
    protected readonly workspace: Workspace,
    protected readonly names: readonly string[],
  ) {
    this.path = statePath(workspace, ...names);
  }

  /** Its real path, once the state folder is ready for it. */
  writablePath(): string {
    prepareState(this.workspace);
    return confine(this.workspace, this.path);
  }

  exists(): boolean {
    return fs.existsSync(this.path);
  }

  remove(): void {
    if (!this.exists()) return;
    const file = this.writablePath();
    // Most tool calls end with the removal of a file, and `rmSync` has a module to load first.
    changeFiles([file], () =>
      statOf(file)?.isFile() ? ifPresent(() => fs.unlinkSync(file)) : fs.rmSync(file, { recursive: true, force: true }),
    );
  }
}

const built = new Map<Schema<unknown>, v.GenericSchema>();

class Checked<T> extends StatePlace {
  constructor(
    workspace: Workspace,
    names: readonly string[],
    protected readonly schema: Schema<T>,
  ) {
    super(workspace, names);
  }

  /** Those of the right shape, as they are: a key that a later release added is kept. */
  protected valid(values: readonly unknown[]): T[] {
    if (values.length === 0) return [];
    const schema = built.get(this.schema) ?? this.schema();
    built.set(this.schema, schema);
    return values.filter((value) => v.is(schema, value)) as T[];
  }
}

/** One that is missing, damaged or of another shape counts as never written. */
export class JsonFile<T extends object> extends Checked<T> {
  read(): T | undefined {
    const value = readJson(this.path);
    return value && this.valid([value])[0];
  }

  write(value: T): void {
    const file = this.writablePath();
    changeFiles([file], () => writeJson(file, value));
  }
}

/** A file for each value, where writers run at once and may not wait for a lock. */
export class JsonFolder<T extends object> extends Checked<T> {
  at(name: string): JsonFile<T> {
    return new JsonFile(this.workspace, [...this.names, `${name}.json`], this.schema);
  }

  read(isWanted: (name: string) => boolean = () => true): T[] {
    const names = namesIn(this.path).filter((name) => name.endsWith('.json') && isWanted(name));
    return this.valid(names.map((name) => readJson(path.join(this.path, name))));
  }
}

/** A line of JSON for each value, oldest first. A line that was cut short or has another shape is passed over. */
export class LinesFile<T extends object> extends Checked<T> {
  read(): T[] {
    return this.parse(readIfPresent(this.path) ?? '');
  }

  parse(text: string): T[] {
    return this.valid(
      text.split('\n').flatMap((line): unknown[] => {
        try {
          return line.startsWith('{') ? [JSON.parse(line)] : [];
        } catch {
          return [];
        }
      }),
    );
  }

  /** One short append, which needs no lock. It opens with a line break, in case a crash cut the last line short. */
  append(value: T): void {
    appendText(this.writablePath(), `\n${JSON.stringify(value)}`);
  }
}
