import fs from 'node:fs';
import path from 'node:path';

export const errorCode = (error: unknown): string | undefined => (error as NodeJS.ErrnoException | undefined)?.code;

/** `undefined` where the path, or a folder above it, does not exist. */
export function ifPresent<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (errorCode(error) === 'ENOENT' || errorCode(error) === 'ENOTDIR') return undefined;
    throw error;
  }
}

/** For a step whose failure must not fail the work around it. */
export function ifPossible(step: () => void): void {
  try {
    step();
  } catch (error) {
    if (errorCode(error) === undefined) throw error;
  }
}

export const statOf = (file: string): fs.Stats | undefined =>
  ifPresent(() => fs.statSync(file, { throwIfNoEntry: false }));

// These look first, since much that a hook asks for is missing, and to throw costs more than to look.

export const namesIn = (folder: string): string[] =>
  (statOf(folder)?.isDirectory() ? ifPresent(() => fs.readdirSync(folder))?.sort() : undefined) ?? [];

export const readIfPresent = (file: string): string | undefined =>
  statOf(file) && ifPresent(() => fs.readFileSync(file, 'utf8'));

/** On Windows the system's answer for a mapped drive is its network path, which the editor refuses to open. */
function existingRealPath(file: string): string {
  const real = fs.realpathSync.native(file);
  return real.startsWith('\\\\') && !file.startsWith('\\\\') ? fs.realpathSync(file) : real;
}

/** Resolves links, also for a file that does not exist yet or a link that points at nothing. */
export function realPath(file: string): string {
  const isThere = fs.existsSync(file);
  const stats = isThere ? undefined : ifPresent(() => fs.lstatSync(file, { throwIfNoEntry: false }));
  const real = isThere || stats ? ifPresent(() => existingRealPath(file)) : undefined;
  if (real !== undefined || path.dirname(file) === file) return real ?? file;
  const parent = realPath(path.dirname(file));
  if (stats?.isSymbolicLink()) return realPath(path.resolve(parent, fs.readlinkSync(file)));
  return path.join(parent, path.basename(file));
}

/** As `path.relative`, which takes a tenth of a quiet hook's time where it is asked even the plain cases. */
function pathFrom(folder: string, file: string): string {
  const rest = folder && file.startsWith(folder + path.sep) ? file.slice(folder.length + 1) : '';
  const isPlain = rest.split(path.sep).every((name) => name !== '' && name !== '.' && name !== '..');
  return isPlain && !(path.sep === '\\' && rest.includes('/')) ? rest : path.relative(folder, file);
}

export function isInside(folder: string, file: string): boolean {
  const relative = pathFrom(folder, file);
  return relative !== '..' && !relative.startsWith(`..${path.sep}`) && !path.isAbsolute(relative);
}

/** With forward slashes on every system, as files and messages write paths. */
export const relativePath = (folder: string, file: string): string => pathFrom(folder, file).replaceAll(path.sep, '/');

/** The name on disk may be decomposed (macOS) where the text that names it is not, or the reverse. */
export function resolveName(folder: string, relative: string): string {
  if (/^[ -~]*$/.test(relative)) return path.resolve(folder, relative);
  const spellings = [relative, relative.normalize('NFC'), relative.normalize('NFD')].map((name) =>
    path.resolve(folder, name),
  );
  return spellings[1] === spellings[2]
    ? path.resolve(folder, relative)
    : (spellings.find((file) => fs.existsSync(file)) ?? path.resolve(folder, relative));
}

/** An agent in a container often runs as root, and a folder that it makes must not shut the person out. */
export function makeFolder(folder: string): void {
  const first = statOf(folder)?.isDirectory() ? undefined : fs.mkdirSync(folder, { recursive: true });
  if (first === undefined || process.getuid?.() !== 0) return;
  const { uid, gid } = fs.statSync(path.dirname(first));
  for (let made = folder; isInside(first, made); made = path.dirname(made))
    ifPossible(() => fs.chownSync(made, uid, gid));
}

export function appendText(file: string, text: string): void {
  makeFolder(path.dirname(file));
  fs.writeFileSync(file, text, { encoding: 'utf8', flag: 'a' });
}

/** Windows refuses to replace a file that any program has open, such as a watcher or a virus scanner. */
export function isInUse(error: unknown): boolean {
  const { code = '', syscall } = (error ?? {}) as NodeJS.ErrnoException;
  return code === 'EBUSY' || (syscall === 'rename' && (code === 'EPERM' || code === 'EACCES'));
}

export function pause(milliseconds: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
}

export function retriedWhileInUse<T>(step: () => T, milliseconds: number): T {
  for (const deadline = Date.now() + milliseconds; ;) {
    try {
      return step();
    } catch (error) {
      if (!isInUse(error) || Date.now() > deadline) throw error;
      pause(5);
    }
  }
}

/** Our own small files are open only for the moment that it takes to read them. */
const BRIEF_WAIT_MS = 500;

export const renameSoon = (from: string, to: string): void =>
  retriedWhileInUse(() => fs.renameSync(from, to), BRIEF_WAIT_MS);

/** For a file with one writer, or where the last writer should win. A reader sees the old content or the new. */
export function replaceFile(file: string, content: string | Uint8Array, mode?: number, flush = false): void {
  makeFolder(path.dirname(file));
  const staged = `${file}.${process.pid}-${Math.random().toString(36).slice(2)}.tmp`;
  try {
    fs.writeFileSync(staged, content, { encoding: 'utf8', mode, flush });
    renameSoon(staged, file);
  } catch (error) {
    fs.rmSync(staged, { force: true });
    throw error;
  }
}

/** For our own small files. One that is missing or damaged counts as never written. */
export function readJson(file: string): object | undefined {
  if (!fs.existsSync(file)) return undefined;
  try {
    const value: unknown = JSON.parse(fs.readFileSync(file, 'utf8'));
    return typeof value === 'object' && value !== null ? value : undefined;
  } catch {
    return undefined;
  }
}

export function writeJson(file: string, value: object, mode?: number): void {
  replaceFile(file, `${JSON.stringify(value, null, 2)}\n`, mode);
}
