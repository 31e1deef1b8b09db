import type { ComponentChildren } from 'preact';

export const Icon = ({ name, class: extra = '' }: { readonly name: string; readonly class?: string }) => (
  <span class={`codicon codicon-${name} ${extra}`} aria-hidden="true" />
);

interface IconButtonProps {
  readonly icon: string;
  readonly label: string;
  readonly onClick: (event: MouseEvent) => void;
  readonly id?: string;
  readonly pressed?: boolean;
  readonly hasMenu?: boolean;
  readonly tabIndex?: number;
  readonly children?: ComponentChildren;
}

export function IconButton({ icon, label, onClick, id, pressed, hasMenu, tabIndex, children }: IconButtonProps) {
  return (
    <button
      type="button"
      id={id}
      class="icon-button"
      title={label}
      aria-label={label}
      aria-pressed={pressed}
      aria-haspopup={hasMenu ? 'menu' : undefined}
      tabIndex={tabIndex}
      onClick={(event) => {
        event.stopPropagation();
        onClick(event);
      }}
    >
      <Icon name={icon} />
      {children}
    </button>
  );
}
