import type { ComponentChildren } from 'preact';
import { tell } from '../host/requests';
import { readOnly } from '../host/setting';
import { useSlice } from '../host/slices';
import { OrphanedDrafts } from '../ui/DraftEditor';
import { isFormOpen } from '../ui/Form';
import { IconButton } from '../ui/Icon';
import { Empty, Toolbar } from '../ui/Page';
import { t } from '../ui/strings';
import { Button, Spinner } from '../ui/toolkit';
import { VirtualList } from '../ui/VirtualList';
import type { View } from '../views/view';
import { Problems } from './Problems';
import type { Recorded, RecordType } from './recordType';

interface RecordListProps<R extends Pick<Recorded, 'key'>> {
  readonly view: View;
  readonly type: Pick<RecordType, 'document'>;
  readonly rows: readonly R[] | undefined;
  readonly summary?: string | false;
  readonly empty: { readonly title: string; readonly text: string };
  /** The form has the view's name. */
  readonly create: { readonly label: string; readonly open: () => void; readonly form: ComponentChildren };
  readonly children: (row: R, index: number) => ComponentChildren;
}

export const OpenFileButton = ({ document }: { readonly document: string }) => (
  <IconButton icon="go-to-file" label={t('openFile')} onClick={() => tell({ kind: 'openDocument', document })} />
);

/** The page of a document that is a list of records. */
export function RecordList<R extends Pick<Recorded, 'key'>>(props: RecordListProps<R>) {
  const { view, type, rows, summary, empty, create, children } = props;
  const problems = useSlice('problems', type.document);
  if (!rows) return <Spinner />;
  return (
    <div class="page">
      <Toolbar title={view.title()} summary={rows.length > 0 && summary}>
        {!readOnly.value && <IconButton icon="add" label={create.label} onClick={create.open} />}
        <OpenFileButton document={type.document} />
      </Toolbar>
      <Problems document={type.document} />
      <OrphanedDrafts view={view.name} rows={rows} />
      {create.form}
      {rows.length > 0 && (
        <VirtualList view={view.name} label={view.title()} rows={rows} estimate={110}>
          {children}
        </VirtualList>
      )}
      {rows.length === 0 && problems?.unreadable === false && !isFormOpen(view.name) && (
        <Empty icon={view.icon} {...empty}>
          {!readOnly.value && <Button onClick={create.open}>{create.label}</Button>}
        </Empty>
      )}
    </div>
  );
}
