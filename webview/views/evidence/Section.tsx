import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { wanted } from '../../host/navigation';
import { tell } from '../../host/requests';
import { Icon } from '../../ui/Icon';
import { t } from './strings';

interface SectionProps {
  readonly title: string;
  readonly icon: string;
  /** Beside the title. */
  readonly tools?: ComponentChildren;
  /** The list that is shown, of which some rows may be only in the file. */
  readonly list?: { readonly rows: readonly unknown[]; readonly total: number };
  readonly urgent?: boolean;
  readonly children: ComponentChildren;
}

export function Section({ title, icon, tools, list, urgent, children }: SectionProps) {
  if (list?.total === 0) return null;
  return (
    <section class={`record evidence-section ${urgent ? 'urgent' : ''}`} aria-label={title}>
      <header>
        <Icon name={icon} />
        <h3 class="grow">{title}</h3>
        {tools}
      </header>
      {children}
      {list && list.total > list.rows.length && <p class="muted">{t('more', list.total - list.rows.length)}</p>}
    </section>
  );
}

/** One record, which a search result or a link can lead to. */
export function Row({ id, children }: { readonly id: string; readonly children: ComponentChildren }) {
  const element = useRef<HTMLDivElement>(null);
  const isWanted = wanted.value?.view === 'evidence' && wanted.value.key === id;
  useLayoutEffect(() => {
    if (!isWanted) return;
    element.current?.focus();
    wanted.value = undefined;
  }, [isWanted]);
  return (
    <div ref={element} class="evidence-row" data-record={id} tabIndex={-1}>
      {children}
    </div>
  );
}

export const FileLink = ({ file, children }: { readonly file: string; readonly children?: ComponentChildren }) => (
  <button type="button" class="link" title={file} onClick={() => tell({ kind: 'openFile', file, line: 1 })}>
    {children ?? file}
  </button>
);
