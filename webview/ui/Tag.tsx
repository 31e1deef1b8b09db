import type { ComponentChildren } from 'preact';
import { Icon } from './Icon';

export type Tone = 'good' | 'warning' | 'bad' | 'info';

interface TagProps {
  readonly icon?: string;
  readonly tone?: Tone | undefined;
  readonly title?: string | undefined;
  readonly onClick?: (() => void) | undefined;
  readonly tabIndex?: number;
  readonly children: ComponentChildren;
}

/** A small fact about a record. Only its icon takes the colour, so that the text keeps its contrast in every theme. */
export function Tag({ icon, tone, title, onClick, tabIndex, children }: TagProps) {
  const content = (
    <>
      {icon && <Icon name={icon} class={tone ?? ''} />}
      <span>{children}</span>
    </>
  );
  if (!onClick)
    return (
      <span class="tag" title={title}>
        {content}
      </span>
    );
  return (
    <button
      type="button"
      class="tag"
      title={title}
      tabIndex={tabIndex}
      onClick={(event) => {
        event.stopPropagation();
        onClick();
      }}
    >
      {content}
    </button>
  );
}
