import * as vscode from 'vscode';
import type { Hit } from '../../core/search/search';
import type { SearchKind } from '../../session/search/records';
import { requireSession } from '../../store/sessions';
import type { Project } from '../projects/project';
import type { Reveal, Services } from '../services';
import { showError } from '../ui/errors';
import { clip, KIND_ICONS, plain, statusLabel } from '../ui/text';

const LIMIT = 100;

type Item = vscode.QuickPickItem & { readonly found?: { readonly project: Project; readonly hit: Hit<SearchKind> } };

export function searchRecords({ projects, actions, openFile, log }: Services, reveal: Reveal): void {
  const selected = projects.selection();
  const picker = vscode.window.createQuickPick<Item>();
  const openButton = { iconPath: new vscode.ThemeIcon('go-to-file'), tooltip: vscode.l10n.t('Open the File') };
  const fail = (error: unknown): void => showError(error, log);
  let everywhere = !selected?.session;
  let timer: NodeJS.Timeout | undefined;

  function showScope(): void {
    picker.title = everywhere
      ? vscode.l10n.t('Search All Sessions')
      : plain(vscode.l10n.t('Search {0}', selected?.session?.id ?? ''));
    const tooltip = everywhere ? vscode.l10n.t('Search the Selected Session') : vscode.l10n.t('Search All Sessions');
    picker.buttons = selected?.session
      ? [{ iconPath: new vscode.ThemeIcon(everywhere ? 'filter' : 'layers'), tooltip }]
      : [];
    fillSoon();
  }

  function itemOf(project: Project, hit: Hit<SearchKind>): Item {
    // The picker puts labels that match first, so an id belongs in the label. A derived handle is only noise.
    const name = /^[a-z]+(?:\.|$)/.test(hit.id) ? hit.title || hit.file : `${hit.id} ${hit.title}`;
    const where = [projects.all().length > 1 && project.name, hit.session];
    return {
      label: `$(${KIND_ICONS[hit.kind] ?? 'note'}) ${plain(clip(name, 200))}`,
      description: plain(
        [hit.status && statusLabel(hit.status), ...(everywhere ? where : [])].filter(Boolean).join(' · '),
      ),
      detail: plain(hit.excerpt ?? ''),
      // The picker's own filter knows nothing of bodies or particles.
      alwaysShow: true,
      buttons: [openButton],
      found: { project, hit },
    };
  }

  async function findIn(project: Project, text: string) {
    const target = { project, session: everywhere ? undefined : selected?.session?.id };
    const { total, hits } = await actions.call('search', { text, all: everywhere, limit: LIMIT }, target);
    return { total, items: hits.map((hit) => itemOf(project, hit)) };
  }

  /** Keys that were typed during one search make only one more. */
  function fillSoon(): void {
    clearTimeout(timer);
    timer = setTimeout(() => void fill().catch(fail));
  }

  async function fill(): Promise<void> {
    const isAsking = picker.value.trim() !== '';
    const among = projects.all().filter((project) => isAsking && (everywhere || project === selected?.project));
    const found = await Promise.all(among.map((project) => findIn(project, picker.value)));
    const [items, total] = [found.flatMap((each) => each.items), found.reduce((sum, each) => sum + each.total, 0)];
    const note = (label: string): Item[] => [{ label, alwaysShow: true }];
    picker.items = [
      ...items,
      ...(total > items.length ? note(vscode.l10n.t('and {0} more', total - items.length)) : []),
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
    showScope();
  };
  picker.placeholder = vscode.l10n.t('Words, an id, or a "phrase"');
  picker.onDidChangeValue(fillSoon);
  picker.onDidTriggerButton(switchScope);
  picker.onDidTriggerItemButton(({ item }) => void open(item, true).catch(fail));
  picker.onDidAccept(() => {
    const [item] = picker.selectedItems;
    if (item?.found) void open(item, false).catch(fail);
    else if (!everywhere && item === picker.items.at(-1)) switchScope();
  });
  picker.onDidHide(() => {
    clearTimeout(timer);
    picker.dispose();
  });
  picker.show();
  showScope();
}
