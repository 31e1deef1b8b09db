import { goTo, goToSession } from '../host/navigation';
import { tell } from '../host/requests';
import { readOnly, sessionId, setting } from '../host/setting';
import { useSlice } from '../host/slices';
import { Icon } from '../ui/Icon';
import { openMenu, type MenuGroups } from '../ui/Menu';
import { newSession } from '../views/sessions';
import { t } from './strings';

/** The rest are one click further, in the overview. */
const LISTED = 12;

export function SessionPicker() {
  const sessions = useSlice('sessions') ?? [];
  const { place, projects = [] } = setting.value ?? {};
  const folder = projects.length > 1 ? projects.find(({ id }) => id === place?.project)?.name : undefined;
  const name = [folder, sessionId.value].filter(Boolean).join(' / ');

  const groups = (): MenuGroups => [
    sessions
      .filter(({ key, archived }, index) => key === sessionId.value || (!archived && index < LISTED))
      .map(({ key, isDefault }) => ({
        label: key,
        icon: key === sessionId.value ? 'check' : undefined,
        hint: isDefault ? t('default') : undefined,
        run: () => goToSession(key, {}),
      })),
    projects
      .filter(({ id }) => id !== place?.project)
      .map(({ id, name: label }) => ({
        label,
        icon: 'root-folder',
        run: () => tell({ kind: 'select' }, { project: id }),
      })),
    sessionId.value !== undefined && [
      { label: t('allSessions'), icon: 'layers', run: () => goTo({ view: 'sessions' }) },
      !readOnly.value && { label: t('newSession'), icon: 'add', run: newSession },
    ],
  ];

  return (
    <button
      type="button"
      class="picker"
      aria-haspopup="menu"
      aria-label={t('session', name)}
      title={t('session', name)}
      onClick={(event) => openMenu(event, groups())}
    >
      <span class="truncate">{name}</span>
      <Icon name="chevron-down" />
    </button>
  );
}
