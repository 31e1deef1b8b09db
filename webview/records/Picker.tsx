import { signal } from '@preact/signals';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useSlice } from '../host/slices';
import { handleKeys } from '../ui/keys';
import { TitleText } from '../ui/Markdown';
import { t as common } from '../ui/strings';
import { TextInput } from '../ui/TextInput';
import { Button, Spinner } from '../ui/toolkit';
import { t } from './strings';

interface Request {
  readonly title: string;
  readonly from: 'tickets' | 'decisions';
  /** Ids that are not offered. */
  readonly except: readonly string[];
  readonly onPick: (id: string) => void;
}

/** Typing finds the rest. */
const LISTED = 50;
const CLOSED: readonly string[] = ['done', 'dropped', 'superseded'];

const request = signal<Request | undefined>(undefined);

/** Lets the person choose a record of the session by its id or title. */
export const pickRecord = (asked: Request): void => void (request.value = asked);

export const PickerLayer = () => (request.value ? <Picker {...request.value} /> : null);

const comparable = (text: string): string => text.normalize('NFC').toLowerCase();

function Picker({ title, from, except, onPick }: Request) {
  const element = useRef<HTMLDialogElement>(null);
  const [text, setText] = useState('');
  const records = useSlice(from);
  useLayoutEffect(() => element.current?.showModal(), []);

  const words = comparable(text).split(/\s+/);
  const found = [...(records ?? [])]
    .filter(
      ({ id, title: name }) =>
        !except.includes(id) && words.every((word) => comparable(`${id} ${name}`).includes(word)),
    )
    .sort((a, b) => Number(CLOSED.includes(a.status)) - Number(CLOSED.includes(b.status)));

  function finish(id?: string): void {
    element.current?.close();
    request.value = undefined;
    if (id !== undefined) onPick(id);
  }

  const step = (by: number) => (): void => {
    const stops = [...(element.current?.querySelectorAll<HTMLElement>('textarea, .row-link') ?? [])];
    stops[stops.indexOf(document.activeElement as HTMLElement) + by]?.focus();
  };

  return (
    <dialog
      ref={element}
      class="dialog"
      aria-label={title}
      onCancel={() => finish()}
      onKeyDown={(event) => handleKeys(event, { Escape: finish, ArrowDown: step(1), ArrowUp: step(-1) })}
    >
      <h2>{title}</h2>
      <TextInput
        name="picker"
        label={t('find')}
        placeholder={t('find')}
        value={text}
        onInput={setText}
        onSubmit={() => found[0] && finish(found[0].id)}
      />
      <div class="choices">
        {found.slice(0, LISTED).map(({ key, id, derived, title: name, status }) => (
          <button type="button" class="row-link" key={key} onClick={() => finish(id)}>
            {!derived && <span class="id">{id}</span>}
            <span class={CLOSED.includes(status) ? 'muted' : ''}>
              <TitleText text={name} />
            </span>
          </button>
        ))}
        {!records && <Spinner />}
        {records && found.length === 0 && <p class="muted">{t('noChoice')}</p>}
        {found.length > LISTED && <p class="muted">{t('moreChoices', found.length - LISTED)}</p>}
      </div>
      <div class="buttons">
        <Button secondary onClick={() => finish()}>
          {common('cancel')}
        </Button>
      </div>
    </dialog>
  );
}
