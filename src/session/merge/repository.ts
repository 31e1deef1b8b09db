import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { LIMITS } from '../../core/limits';
import type { Versions } from '../../core/merge/versions';
import { Refusal } from '../../core/refusal';
import { readIfPresent, relativePath } from '../../store/files/disk';
import { decode } from '../../store/files/encoding';
import { gitProgram } from '../../store/programs';

export type Variables = Readonly<Record<string, string | undefined>>;

/** Asks git itself, from one folder of a checkout. With no git, or outside a repository, it knows nothing. */
export class Repository {
  constructor(
    readonly folder: string,
    private readonly env: Variables,
  ) {}

  ask(...words: string[]): string | undefined {
    const { status, stdout } = this.spawn(words);
    return status === 0 ? stdout.toString() : undefined;
  }

  /** For a command that must succeed. */
  run(...words: string[]): void {
    const { status, stderr, error } = this.spawn(words);
    if (status !== 0)
      throw new Refusal('write-failed', `git ${words[0] ?? ''} failed: ${error?.message ?? stderr.toString().trim()}`);
  }

  /** Git refuses a repository that another user owns, until it is named as safe. */
  isUnsafe(): boolean {
    const { error, stderr } = this.spawn(['rev-parse', '--git-dir']);
    return !error && stderr.toString().includes('safe.directory');
  }

  pathOf(file: string): string {
    return `./${relativePath(this.folder, file)}`;
  }

  /** `revision` is a commit, or a stage such as `:1`. */
  textAt(revision: string, file: string): string | undefined {
    const { status, stdout } = this.spawn(['cat-file', 'blob', `${revision}:${this.pathOf(file)}`]);
    const decoded = status === 0 ? decode(stdout) : undefined;
    return decoded?.fault ? undefined : decoded?.text;
  }

  /** The three versions of a file whose merge is still open. */
  stagesOf(file: string): Versions<string> | undefined {
    const [ours, theirs] = [this.textAt(':2', file), this.textAt(':3', file)];
    return ours === undefined || theirs === undefined
      ? undefined
      : { base: this.textAt(':1', file) ?? '', ours, theirs };
  }

  /** What a running merge or rebase brings in. For a rebase that is the whole branch, not only the present commit. */
  incoming(): { commit: string; rebase: boolean } | undefined {
    const tip = this.ownFile('rebase-merge/orig-head') ?? this.ownFile('rebase-apply/orig-head');
    if (tip) return { commit: tip.trim(), rebase: true };
    const heads = Object.keys(this.env).flatMap((name) => /^GITHEAD_([\da-f]{40,64})$/.exec(name)?.[1] ?? []);
    return heads.length === 1 && heads[0] ? { commit: heads[0], rebase: false } : undefined;
  }

  /** How many commits this branch had when the file joined it. For a file that is not committed, more than any. */
  arrivalOf(file: string): number {
    const log = ['log', '--first-parent', '--no-show-signature', '--no-renames', '-1', '--format=%H'];
    const commit = this.ask(...log, '--diff-filter=A', '--no-patch', '--', this.pathOf(file))?.trim();
    return commit ? Number(this.ask('rev-list', '--first-parent', '--count', commit)) : Number.MAX_SAFE_INTEGER;
  }

  isMerging(): boolean {
    return this.ownFile('MERGE_HEAD') !== undefined;
  }

  /** Where a rebase or a cherry-pick has stopped: the commit that it is applying, and what it began on. */
  replaying(): { commit: string; onto: string } | undefined {
    const onto = this.ownFile('rebase-merge/onto') ?? this.ownFile('rebase-apply/onto');
    const commit = this.ownFile(onto ? 'REBASE_HEAD' : 'CHERRY_PICK_HEAD');
    return commit ? { commit: commit.trim(), onto: onto?.trim() ?? 'HEAD' } : undefined;
  }

  hasCommitsToReplay(): boolean {
    const [next, last] = [this.ownFile('rebase-apply/next'), this.ownFile('rebase-apply/last')];
    return Number(next) < Number(last) || /^[^#\s]/m.test(this.ownFile('rebase-merge/git-rebase-todo') ?? '');
  }

  /** The lines that hold `text`, in a commit or else in the working tree. `undefined` where git cannot say. */
  grep(text: string, paths: readonly string[], commit?: string): { file: string; line: string }[] | undefined {
    const flags = ['-z', '-i', '-F', '-I', '--no-color', '--no-line-number', '--no-column', '--no-full-name'];
    const within = paths.map((file) => this.pathOf(file));
    const { status, stdout } = this.spawn(['grep', ...flags, '-e', text, commit ?? '--untracked', '--', ...within]);
    if (status !== 0 && status !== 1) return undefined;
    return stdout
      .toString()
      .split('\n')
      .flatMap((row) => {
        const [name = '', line] = row.slice(commit ? commit.length + 1 : 0).split('\0');
        return line === undefined ? [] : [{ file: path.resolve(this.folder, name).normalize('NFC'), line }];
      });
  }

  private ownFile(name: string): string | undefined {
    const file = this.ask('rev-parse', '--git-path', name)?.trim();
    return file && readIfPresent(path.resolve(this.folder, file));
  }

  private spawn(words: readonly string[]) {
    // Git gives a driver these relative to the top of the checkout, and finds the same repository without them.
    const env = { ...this.env, GIT_DIR: undefined, GIT_WORK_TREE: undefined, GIT_INDEX_FILE: undefined };
    const git = gitProgram(this.env);
    if (!git)
      return { status: null, stdout: Buffer.alloc(0), stderr: Buffer.from('git cannot be started.'), error: undefined };
    return spawnSync(git, ['--literal-pathspecs', ...words], {
      cwd: this.folder,
      env,
      maxBuffer: LIMITS.fileBytes * 16,
    });
  }
}
