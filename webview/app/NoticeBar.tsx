import { useEffect } from 'preact/hooks';
import { undo } from '../host/changes';
import { notice } from '../host/notices';
import { placeKey } from '../host/setting';
import { Icon, IconButton } from '../ui/Icon';
import { t } from '../ui/strings';

const SHOWN_MS = 6000;

const close = (): void => void (notice.value = undefined);

/** Says what was done, also to a screen reader. A failure stays until it is closed. */
export function NoticeBar() {
  const shown = notice.value;
  useEffect(() => close, [placeKey.value]);
  useEffect(() => {
    const timer = shown?.kind === 'done' ? setTimeout(close, SHOWN_MS) : undefined;
    return () => clearTimeout(timer);
  }, [shown]);

  return (
    <div role="status" class="notices">
      {shown && (
        <div class={`notice ${shown.kind}`} role={shown.kind === 'failure' ? 'alert' : undefined}>
          <Icon name={shown.kind === 'done' ? 'check' : 'error'} class={shown.kind === 'done' ? 'good' : 'bad'} />
          <span class="grow">{shown.text}</span>
          {shown.undoable && (
            <button type="button" class="link" onClick={undo}>
              {t('undo')}
            </button>
          )}
          <IconButton icon="close" label={t('close')} onClick={close} />
        </div>
      )}
    </div>
  );
}
