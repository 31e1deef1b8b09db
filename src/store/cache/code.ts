import fs from 'node:fs';
import path from 'node:path';
import vm from 'node:vm';
import { replaceFile } from '../files/disk';
import { hasStamp, stampOf } from './stamp';

interface Header {
  /** Of the bundle's files, in a row. V8 itself compares only the source's length. */
  readonly stamps: readonly number[];
  readonly madeAt: number;
  readonly savedAt: number;
  /** The kinds of run that have added their code. */
  readonly kinds?: readonly string[];
}

type Wrapper = (
  module: object,
  exports: object,
  require: (id: string) => unknown,
  filename: string,
  dirname: string,
) => void;

type Provided = Readonly<Record<string, unknown>>;

const OPENING = '(function (module, exports, require, __filename, __dirname) {';
const CLOSING = '\n})';

/** Memory is slow at its first use, so all files are read into the same. */
let memory = Buffer.allocUnsafeSlow(2 * 1024 * 1024);

/** The bytes hold until the next call. */
function readJoined(files: readonly string[], opening = '', closing = ''): Buffer {
  let length = memory.write(opening);
  for (const file of files) {
    const descriptor = fs.openSync(file, 'r');
    try {
      for (let read = -1; read !== 0; length += read) {
        if (length + closing.length >= memory.length) memory = Buffer.concat([memory], memory.length * 2);
        read = fs.readSync(descriptor, memory, length, memory.length - length - closing.length, null);
      }
    } finally {
      fs.closeSync(descriptor);
    }
  }
  return memory.subarray(0, length + memory.write(closing, length));
}

/** main.js is the second half of a program. See scripts/doors.mjs. */
const partsOf = (name: string): string[] => (name === 'main.js' ? ['hook-full.js', name] : [name]);

/** An agent names its own events' sources, so they have no other bound. */
const MAX_KINDS = 100;

const loaded = new Map<string, unknown>();

const kindOfRun = (): string =>
  (loaded.get('hook-main.js') as { kindOfCall(): string } | undefined)?.kindOfCall() ?? '';

/** Runs one of the bundles beside this one, and gives its exports. What V8 compiles of it is kept for the next process. */
export function loadBundle(name: string, provided: Provided = {}): unknown {
  if (!loaded.has(name)) loaded.set(name, runBundle(name, provided));
  return loaded.get(name);
}

function runBundle(name: string, provided: Provided): unknown {
  const file = path.join(__dirname, name);
  // V8 refuses what it compiled under other flags, and the launcher gives some to a hook only.
  const engine = `${process.arch}-${process.versions.v8}${process.execArgv.length > 0 ? '-flags' : ''}`;
  const cacheFile = path.join(__dirname, 'compiled', `${name}.${engine}`);
  const parts = partsOf(name).map((part) => path.join(__dirname, part));
  const stats = parts.map((part) => fs.statSync(part));
  const source = readJoined(parts, OPENING, CLOSING).toString();
  const cached = readCompiled(cacheFile, stats);
  const script = new vm.Script(source, { filename: file, cachedData: cached?.code });

  // V8 compiles a function at its first call, so each saving adds to the last. The first run of each kind saves, and so
  // does any run after a pause, which doubles each time.
  const now = Date.now();
  const {
    madeAt = now,
    savedAt = 0,
    kinds = [],
  }: Partial<Header> = (!script.cachedDataRejected && cached?.header) || {};
  process.on('exit', () => {
    const isNewKind = kinds.length < MAX_KINDS && !kinds.includes(kindOfRun());
    if (!isNewKind && now - savedAt <= savedAt - madeAt) return;
    const header = { stamps: stats.flatMap(stampOf), madeAt, savedAt: now };
    saveCompiled(cacheFile, { ...header, kinds: isNewKind ? [...kinds, kindOfRun()] : kinds }, script);
  });

  const module = { exports: {} };
  const load = (id: string): unknown =>
    provided[id] ?? (id.startsWith('./') ? loadBundle(id.slice(2)) : process.getBuiltinModule(id));
  (script.runInThisContext() as Wrapper)(module, module.exports, load, file, __dirname);
  return module.exports;
}

function readCompiled(cacheFile: string, parts: fs.Stats[]): { header: Header; code: Buffer } | undefined {
  try {
    const bytes = readJoined([cacheFile]);
    const end = bytes.indexOf('\n');
    const header = JSON.parse(bytes.toString('utf8', 0, end)) as Header;
    const isCurrent = parts.every((stats, at) => hasStamp(stats, header.stamps, at));
    return isCurrent ? { header, code: bytes.subarray(end + 1) } : undefined;
  } catch {
    return undefined;
  }
}

function saveCompiled(cacheFile: string, header: Header, script: vm.Script): void {
  try {
    fs.accessSync(__dirname, fs.constants.W_OK);
    // Padded, since V8 copies code that is not aligned.
    const json = JSON.stringify(header);
    const line = Buffer.from(`${json.padEnd(json.length | 255)}\n`);
    // Flushed, since V8 does not check what it is given: half a file after a power cut could crash it.
    replaceFile(cacheFile, Buffer.concat([line, script.createCachedData()]), undefined, true);
  } catch {
    // An install that cannot be written to only starts more slowly.
  }
}
