import { tell } from '../host/requests';
import { useSlice } from '../host/slices';
import { Icon } from '../ui/Icon';
import { t } from './strings';

/** What could not be understood in a document. It is open where nothing else could be shown. */
export function Problems({ document }: { readonly document: string }) {
  const found = useSlice('problems', document);
  if (!found?.total) return null;
  return (
    <details class="callout warning-box inset problems" open={found.unreadable}>
      <summary>
        <Icon name="warning" class="warning" /> {found.unreadable ? t('unreadable') : t('problems', found.total)}
      </summary>
      <ul class="plain">
        {found.first.map(({ file, line, message }, index) => (
          <li key={index}>
            <button type="button" class="link" title={file} onClick={() => tell({ kind: 'openFile', file, line })}>
              {file.split('/').at(-1)}:{line}
            </button>{' '}
            {message}
          </li>
        ))}
        {found.total > found.first.length && <li>{t('moreProblems', found.total - found.first.length)}</li>}
      </ul>
    </details>
  );
}
