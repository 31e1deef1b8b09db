import * as vscode from 'vscode';
import { search, type Hit, type Searchable } from '../../core/search/search';
import { readerOf } from '../../session/reader';
import { searchableRecords, type SearchKind } from '../../session/search/records';
import { listSessions, requireSession } from '../../store/sessions';
import type { Project } from '../projects/project';
import type { Reveal, Services } from '../services';
import { showError } from '../ui/errors';
import { clip, KIND_ICONS, plain, statusLabel } from '../ui/text';

const LIMIT = 100;

type Item = vscode.QuickPickItem & { readonly found?: { readonly project: Project; readonly hit: Hit<SearchKind> } };

/** Reads the records once, and searches them again at each key. */
export function searchRecords({ projects, openFile, log }: Services, reveal: Reveal): void {
  const selected = projects.selection();
  const picker = vscode.window.createQuickPick<Item>();
  const openButton = { iconPath: new vscode.ThemeIcon('go-to-file'), tooltip: vscode.l10n.t('Open the File') };
  const owners = new Map<string, { project: Project; session: string }>();
  let everywhere = !selected?.session;
  let records: Searchable<SearchKind>[] = [];

  function load(): void {
    records = projects.all().flatMap((project, index) => {
      const sessions = listSessions(project.workspace).filter(
        ({ dir }) => everywhere || (project === selected?.project && dir === selected.session?.dir),
      );
      // Two projects may each have a session of one name.
      for (const { id } of sessions) owners.set(`${index}/${id}`, { project, session: id });
      return searchableRecords(sessions.map(readerOf)).map((record) => ({
        ...record,
        session: `${index}/${record.session}`,
      }));
    });
    picker.title = everywhere
      ? vscode.l10n.t('Search All Sessions')
      : plain(vscode.l10n.t('Search {0}', selected?.session?.id ?? ''));
    const tooltip = everywhere ? vscode.l10n.t('Search the Selected Session') : vscode.l10n.t('Search All Sessions');
    picker.buttons = selected?.session
      ? [{ iconPath: new vscode.ThemeIcon(everywhere ? 'filter' : 'layers'), tooltip }]
      : [];
    fill();
  }

  function itemOf(hit: Hit<SearchKind>): Item[] {
    const owner = owners.get(hit.session);
    if (!owner) return [];
    // The picker puts labels that match first, so an id belongs in the label. A derived handle is only noise.
    const name = /^[a-z]+(?:\.|$)/.test(hit.id) ? hit.title || hit.file : `${hit.id} ${hit.title}`;
    const where = [projects.all().length > 1 && owner.project.name, owner.session];
    return [
      {
        label: `$(${KIND_ICONS[hit.kind] ?? 'note'}) ${plain(clip(name, 200))}`,
        description: plain(
          [hit.status && statusLabel(hit.status), ...(everywhere ? where : [])].filter(Boolean).join(' · '),
        ),
        detail: plain(hit.excerpt ?? ''),
        // The picker's own filter knows nothing of bodies or particles.
        alwaysShow: true,
        buttons: [openButton],
        found: { project: owner.project, hit: { ...hit, session: owner.session } },
      },
    ];
  }

  function fill(): void {
    const { total, hits } = search(records, picker.value, { limit: LIMIT });
    const note = (label: string): Item[] => [{ label, alwaysShow: true }];
    const isAsking = picker.value.trim() !== '';
    picker.items = [
      ...hits.flatMap(itemOf),
      ...(total > LIMIT ? note(vscode.l10n.t('and {0} more', total - LIMIT)) : []),
      ...(isAsking && everywhere && total === 0 ? note(vscode.l10n.t('Nothing was found.')) : []),
      ...(isAsking && !everywhere ? note(`$(layers) ${vscode.l10n.t('Search All Sessions')}`) : []),
    ];
  }

  async function open({ found }: Item, asFile: boolean): Promise<void> {
    if (!found) return;
    const { project, hit } = found;
    picker.hide();
    if (asFile) return openFile(project, hit.file, hit.line);
    const place = { project, session: requireSession(project.workspace, hit.session) };
    return reveal(place, hit.kind === 'plan' ? { view: 'plan' } : { record: { kind: hit.kind, id: hit.id } });
  }

  const switchScope = (): void => {
    everywhere = !everywhere;
    load();
  };
  const fail = (error: unknown): void => showError(error, log);
  picker.placeholder = vscode.l10n.t('Words, an id, or a "phrase"');
  picker.onDidChangeValue(fill);
  picker.onDidTriggerButton(switchScope);
  picker.onDidTriggerItemButton(({ item }) => void open(item, true).catch(fail));
  picker.onDidAccept(() => {
    const [item] = picker.selectedItems;
    if (item?.found) void open(item, false).catch(fail);
    else if (!everywhere && item === picker.items.at(-1)) switchScope();
  });
  picker.onDidHide(() => picker.dispose());
  picker.show();
  load();
}
