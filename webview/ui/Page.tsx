import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { remembered } from '../host/memory';
import { Icon } from './Icon';

interface ToolbarProps {
  readonly title: string;
  /** A count or a sentence about what is below. */
  readonly summary?: string | false | undefined;
  readonly children?: ComponentChildren;
}

export const Toolbar = ({ title, summary, children }: ToolbarProps) => (
  <div class="toolbar">
    <div class="toolbar-title">
      <h2>{title}</h2>
      {summary && <span class="muted">{summary}</span>}
    </div>
    {children}
  </div>
);

interface EmptyProps {
  readonly icon: string;
  readonly title: string;
  readonly text?: string;
  readonly children?: ComponentChildren;
}

export const Empty = ({ icon, title, text, children }: EmptyProps) => (
  <div class="empty">
    <Icon name={icon} />
    <h3>{title}</h3>
    {text && <p class="muted">{text}</p>}
    {children}
  </div>
);

/** A short page that scrolls, and is found again where it was left. */
export function Scrolled({ name, children }: { readonly name: string; readonly children: ComponentChildren }) {
  const element = useRef<HTMLDivElement>(null);
  const offset = remembered(`scroll ${name}`, 0);
  useLayoutEffect(() => element.current?.scrollTo(0, offset.value), [offset]);
  return (
    <div ref={element} class="scroller" onScroll={({ currentTarget }) => (offset.value = currentTarget.scrollTop)}>
      {children}
    </div>
  );
}

export const Meter = ({
  value,
  max,
  label,
}: {
  readonly value: number;
  readonly max: number;
  readonly label: string;
}) => (
  <div class="meter" role="progressbar" aria-label={label} aria-valuenow={value} aria-valuemax={Math.max(max, 1)}>
    <div style={{ width: `${max ? (100 * value) / max : 0}%` }} />
  </div>
);
