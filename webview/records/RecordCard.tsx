import type { ComponentChildren } from 'preact';
import { openRecord } from '../host/navigation';
import { readOnly } from '../host/setting';
import { beginDraft, draftOf } from '../ui/drafts';
import { Field } from '../ui/Field';
import { Icon, IconButton } from '../ui/Icon';
import { isTyping } from '../ui/keys';
import { MenuButton, openMenu, type MenuGroups, type MenuItem } from '../ui/Menu';
import { t as common } from '../ui/strings';
import { Tag } from '../ui/Tag';
import { DeliveryTag } from './DeliveryTag';
import { EditableTitle } from './EditableTitle';
import './records.css';
import { editField, fileMenu, nameOf, setPinned, type Recorded, type RecordField, type RecordType } from './recordType';
import { t } from './strings';
import { linkTicket, TicketLinks } from './TicketLinks';

interface RecordCardProps<R extends Recorded> {
  readonly type: RecordType;
  readonly record: R & { readonly pinned?: boolean; readonly from?: string; readonly detailFile?: string };
  readonly fields: readonly (Omit<RecordField<R, 'ticket'>, 'key'> & { readonly key: string })[];
  /** Shown in place of a title that can be edited. */
  readonly heading?: string;
  readonly pinnable?: boolean;
  /** `retired` or `urgent`. */
  readonly look?: string | false;
  readonly tags?: ComponentChildren;
  readonly menu?: MenuGroups;
  /** The likeliest item of the menu, as a button. */
  readonly shortcut?: MenuItem & { readonly icon: string };
  /** Below the fields. */
  readonly children?: ComponentChildren;
}

/** One record, every part of which is edited where it stands. Unfolded, it shows every field that it has. */
export function RecordCard<R extends Recorded>(props: RecordCardProps<R>) {
  const { type, record, fields, heading, pinnable, look, tags, menu = [], shortcut, children } = props;
  const open = openRecord(type.view);
  const unfolded = open.value === record.key;
  const name = heading ?? nameOf(record);
  const draftName = (field: string) => ({ view: type.view, record: record.key, field });
  const groups = (): MenuGroups => [...(readOnly.value ? [] : menu), ...fileMenu(type, record, !!record.detailFile)];
  const shown = fields.filter(
    ({ key, summary, of }) => (of(record)?.length && (unfolded || summary)) || draftOf(draftName(key)),
  );
  const addable = fields
    .filter((field) => !shown.includes(field))
    .map(({ key, label }) => ({
      label,
      run: () => (key === 'ticket' ? linkTicket({ type, record, tickets: [] }) : beginDraft(draftName(key), '', 'end')),
    }));

  return (
    <article
      class={`record ${look || ''}`}
      data-record={record.key}
      aria-label={heading ?? `${record.derived ? '' : record.id} ${record.title}`}
      onContextMenu={(event) => isTyping(event) || getSelection()?.isCollapsed === false || openMenu(event, groups())}
    >
      <div class="record-head">
        <button
          type="button"
          class="twistie"
          data-focus
          aria-expanded={unfolded}
          aria-label={t('allFields', name)}
          title={t('allFields', name)}
          onClick={() => (open.value = unfolded ? undefined : record.key)}
        >
          <Icon name={unfolded ? 'chevron-down' : 'chevron-right'} />
          {!record.derived && <span class="id">{record.id}</span>}
        </button>
        <div class="record-title">
          {heading !== undefined ? <span>{heading}</span> : <EditableTitle type={type} record={record} />}
        </div>
        <div class="record-actions">
          {shortcut && !readOnly.value && (
            <IconButton icon={shortcut.icon} label={shortcut.label} onClick={shortcut.run} />
          )}
          {pinnable && !readOnly.value && (
            <IconButton
              icon={record.pinned ? 'pinned' : 'pin'}
              label={common(record.pinned ? 'unpin' : 'pin')}
              onClick={() => setPinned(type, record, !record.pinned)}
            />
          )}
          <MenuButton label={common('moreFor', name)} groups={groups} />
        </div>
      </div>
      <div class="tags">
        {tags}
        {record.pinned && (
          <Tag icon="pinned" tone="info">
            {common('isPinned')}
          </Tag>
        )}
        {record.from && <Tag icon="copy">{common('copiedFrom', record.from)}</Tag>}
        <DeliveryTag kind={type.noun} id={record.id} />
      </div>
      {shown.map(({ key, label, shape, required, of }) =>
        key === 'ticket' ? (
          <TicketLinks key={key} {...{ type, record }} tickets={[of(record) ?? []].flat()} />
        ) : (
          <Field
            key={key}
            {...{ label, shape, required }}
            name={draftName(key)}
            value={of(record)}
            save={(value, was) => editField(type, record, key, value, was)}
          />
        ),
      )}
      {unfolded && addable.length > 0 && !readOnly.value && (
        <button
          type="button"
          class="link add-field"
          aria-haspopup="menu"
          onClick={(event) => openMenu(event, [addable])}
        >
          <Icon name="add" /> {t('addField')}
        </button>
      )}
      {children}
    </article>
  );
}
