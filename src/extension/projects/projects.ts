import * as vscode from 'vscode';
import { messageOf } from '../../core/refusal';
import { SETTINGS_FILE } from '../../store/settings';
import { StoreWatcher, type StoreChange } from '../../store/watch';
import type { Workspace } from '../../store/workspace';
import { workspaceOf, type Project } from './project';
import { chooseSelection, type Remembered, type Selection } from './selection';

export interface ProjectChange extends StoreChange {
  readonly project: Project;
}

/** A folder whose settings leave it with no usable store. */
export interface FolderFault {
  readonly folder: vscode.WorkspaceFolder;
  readonly message: string;
}

interface OpenProject {
  readonly project: Omit<Project, 'workspace'> & { workspace: Workspace };
  watcher: StoreWatcher;
}

const SELECTION_KEY = 'selection';
const EVERYTHING: StoreChange = { files: [], sessions: [], state: true, everything: true };

/** The window's projects, and which session is selected. Nothing is read or watched until someone asks. */
export class Projects implements vscode.Disposable {
  private readonly changed = new vscode.EventEmitter<ProjectChange>();
  private readonly selected = new vscode.EventEmitter<void>();
  private readonly reopened = new vscode.EventEmitter<void>();
  readonly onDidChange = this.changed.event;
  readonly onDidSelect = this.selected.event;
  /** Projects came or went, or their settings changed. */
  readonly onDidReopen = this.reopened.event;

  private open: Map<string, OpenProject> | undefined;
  private folderFaults: FolderFault[] = [];
  private faultWatchers: vscode.Disposable[] = [];
  private current: Selection | undefined;
  private readonly folderListener = vscode.workspace.onDidChangeWorkspaceFolders(() => this.reopen());

  constructor(
    private readonly memory: vscode.Memento,
    private readonly log: vscode.LogOutputChannel,
  ) {}

  all(): readonly Project[] {
    return [...(this.open ?? this.openFolders()).values()].map(({ project }) => project);
  }

  faults(): readonly FolderFault[] {
    this.all();
    return this.folderFaults;
  }

  selection(): Selection | undefined {
    return (this.current ??= chooseSelection(this.all(), this.memory.get<Remembered>(SELECTION_KEY)));
  }

  select(project: Project, session: string): void {
    const remembered: Remembered = { project: project.id, session };
    void this.memory.update(SELECTION_KEY, remembered);
    this.reselect(remembered);
  }

  /** Also for the editor's own writes, which need not wait for the watcher. */
  announce(project: Project, change: StoreChange): void {
    if (change.everything || change.sessions.length > 0) this.reselect();
    this.changed.fire({ ...change, project });
  }

  dispose(): void {
    for (const { watcher } of this.open?.values() ?? []) void watcher.close();
    vscode.Disposable.from(
      this.folderListener,
      ...this.faultWatchers,
      this.changed,
      this.selected,
      this.reopened,
    ).dispose();
  }

  /** What is on show stays, even if it was only a fallback: another session's activity must not switch the view. */
  private reselect(wanted?: Remembered): void {
    const before = this.current;
    const shown = before?.session && { project: before.project.id, session: before.session.id };
    this.current = chooseSelection(this.all(), wanted ?? shown ?? this.memory.get<Remembered>(SELECTION_KEY));
    if (before?.project !== this.current?.project || before?.session?.dir !== this.current?.session?.dir)
      this.selected.fire();
  }

  /** After the settings or the open folders changed. */
  reopen(): void {
    if (!this.open) return;
    this.openFolders();
    this.reselect();
    this.reopened.fire();
    for (const project of this.all()) this.changed.fire({ ...EVERYTHING, project });
  }

  private openFolders(): Map<string, OpenProject> {
    const before = this.open ?? new Map<string, OpenProject>();
    const open = new Map<string, OpenProject>();
    this.folderFaults = [];
    for (const folder of vscode.workspace.workspaceFolders ?? []) {
      if (folder.uri.scheme !== 'file') continue;
      try {
        const workspace = workspaceOf(folder);
        const isShared = [...open.values()].some(({ project }) => project.workspace.tree === workspace.tree);
        const id = folder.uri.fsPath;
        if (!isShared) open.set(id, this.openProject(folder, workspace, before.get(id)));
      } catch (error) {
        this.folderFaults.push({ folder, message: messageOf(error) });
        this.log.warn(`${folder.uri.fsPath}: ${messageOf(error)}`);
      }
    }
    for (const [id, { watcher }] of before) if (!open.has(id)) void watcher.close();
    this.watchFaults();
    return (this.open = open);
  }

  private openProject(folder: vscode.WorkspaceFolder, workspace: Workspace, known?: OpenProject): OpenProject {
    const project = known?.project ?? { id: folder.uri.fsPath, name: folder.name, folder, workspace };
    const hasMoved = project.workspace.storeDir !== workspace.storeDir;
    project.workspace = workspace;
    if (known && !hasMoved) return known;

    void known?.watcher.close();
    this.log.info(`Watching ${workspace.storeDir}`);
    const watcher = new StoreWatcher(workspace, {
      onChange: (change) => {
        this.log.debug(`Changed in ${project.name}: ${change.files.slice(0, 10).join(', ')}`);
        if (change.files.some((file) => file.endsWith(SETTINGS_FILE))) this.reopen();
        else this.announce(project, change);
      },
      onError: (error) => this.log.error(`Watching ${workspace.storeDir}: ${messageOf(error)}`),
    });
    return { project, watcher };
  }

  /** Such a folder has no store to watch, and must still come back when its settings are mended. */
  private watchFaults(): void {
    vscode.Disposable.from(...this.faultWatchers).dispose();
    this.faultWatchers = this.folderFaults.map(({ folder }) => {
      const watcher = vscode.workspace.createFileSystemWatcher(new vscode.RelativePattern(folder, SETTINGS_FILE));
      for (const on of [watcher.onDidChange, watcher.onDidCreate, watcher.onDidDelete]) on(() => this.reopen());
      return watcher;
    });
  }
}
