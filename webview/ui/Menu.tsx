import { signal } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Icon, IconButton } from './Icon';
import { handleKeys, isTyping } from './keys';

export interface MenuItem {
  readonly label: string;
  readonly run: () => void;
  readonly id?: string;
  readonly icon?: string | undefined;
  /** A shortcut or a count, at the right. */
  readonly hint?: string | undefined;
}

/** Groups are parted by a line. An item that does not apply is given as a falsy value. */
export type MenuGroups = readonly (readonly (MenuItem | false | undefined)[] | false)[];

interface OpenMenu {
  readonly groups: readonly (readonly MenuItem[])[];
  readonly x: number;
  readonly y: number;
  readonly opener: HTMLElement;
}

const MARGIN = 4;
const menu = signal<OpenMenu | undefined>(undefined);

/** At the pointer for a right click, else below the element that handles the event. */
export function openMenu(event: Event, groups: MenuGroups): void {
  event.preventDefault();
  event.stopPropagation();
  const opener = event.currentTarget as HTMLElement;
  const { left, bottom } = opener.getBoundingClientRect();
  const pointed = event instanceof MouseEvent && event.button === 2;
  menu.value = {
    groups: groups.map((group) => (group || []).filter((item) => !!item)).filter((group) => group.length > 0),
    x: pointed ? event.clientX : left,
    y: pointed ? event.clientY : bottom + 2,
    opener,
  };
}

/** The editor's own menu offers Cut, Copy and Paste, and takes the next click. It is of use only on text. */
export function keepEditorMenuToText(): void {
  document.addEventListener('contextmenu', (event) => {
    if (!isTyping(event) && getSelection()?.isCollapsed !== false) event.preventDefault();
  });
}

function closeMenu(): void {
  menu.value?.opener.focus({ preventScroll: true });
  menu.value = undefined;
}

interface MenuButtonProps {
  readonly label: string;
  readonly groups: () => MenuGroups;
  readonly tabIndex?: number;
}

export const MenuButton = ({ label, groups, tabIndex }: MenuButtonProps) => (
  <IconButton
    icon="ellipsis"
    label={label}
    hasMenu
    tabIndex={tabIndex}
    onClick={(event) => openMenu(event, groups())}
  />
);

export const MenuLayer = () => (menu.value ? <Menu {...menu.value} /> : null);

function Menu({ groups, x, y }: OpenMenu) {
  const element = useRef<HTMLDivElement>(null);
  const items = (): HTMLElement[] => [...(element.current?.querySelectorAll('button') ?? [])];
  const step = (by: number) => () => {
    const all = items();
    all.at((all.indexOf(document.activeElement as HTMLElement) + by) % all.length)?.focus();
  };

  useLayoutEffect(() => {
    const box = element.current;
    if (!box) return;
    box.style.left = `${Math.max(MARGIN, Math.min(x, innerWidth - box.offsetWidth - MARGIN))}px`;
    box.style.top = `${Math.max(MARGIN, Math.min(y, innerHeight - box.offsetHeight - MARGIN))}px`;
    items()[0]?.focus();
  }, [groups, x, y]);

  return (
    <div
      ref={element}
      class="menu"
      role="menu"
      tabIndex={-1}
      onFocusOut={({ relatedTarget }) => {
        if (!element.current?.contains(relatedTarget as Node | null)) menu.value = undefined;
      }}
      onKeyDown={(event) =>
        handleKeys(event, {
          ArrowDown: step(1),
          ArrowUp: step(-1),
          Home: () => items()[0]?.focus(),
          End: () => items().at(-1)?.focus(),
          Escape: closeMenu,
          Tab: closeMenu,
        })
      }
    >
      {groups.map((group, index) => (
        <div role="group" key={index}>
          {group.map(({ label, run, id, icon, hint }, place) => (
            <button
              type="button"
              role="menuitem"
              id={id}
              key={place}
              onPointerMove={({ currentTarget }) => currentTarget.focus()}
              onClick={() => {
                closeMenu();
                run();
              }}
            >
              <Icon name={icon ?? 'blank'} />
              <span class="truncate grow">{label}</span>
              {hint && <span class="hint">{hint}</span>}
            </button>
          ))}
        </div>
      ))}
    </div>
  );
}
