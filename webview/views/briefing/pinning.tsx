import { useMemo } from 'preact/hooks';
import type { Briefing } from '../../../src/core/briefing/briefing';
import { readOnly } from '../../host/setting';
import { useSlice } from '../../host/slices';
import { nameOf, setPinned, type Recorded, type RecordType } from '../../records/recordType';
import { IconButton } from '../../ui/Icon';
import { t } from '../../ui/strings';
import { DECISION } from '../decisions/fields';
import { FAILURE } from '../failures';

export interface Pinnable extends Recorded {
  readonly type: RecordType;
  readonly pinned?: boolean | undefined;
  readonly briefed: boolean;
}

/** The records that compete for room and can be pinned, newest first. */
export function usePinnable(briefing: Briefing | undefined): Pinnable[] {
  const [decisions, failures] = [useSlice('decisions'), useSlice('failures')];
  return useMemo(() => {
    const of = (type: RecordType, kind: string, records: readonly Recorded[] = []): Pinnable[] => {
      const shown = new Set(briefing?.kinds.find(({ name }) => name === kind)?.shown);
      return records.toReversed().map((record) => ({ ...record, type, briefed: shown.has(record.id) }));
    };
    const live = decisions?.filter(({ status }) => status === 'active');
    const open = failures?.filter(({ resolved }) => !resolved);
    return [...of(DECISION, 'decisions', live), ...of(FAILURE, 'failed attempts', open)];
  }, [briefing, decisions, failures]);
}

export function PinButton({ record }: { readonly record: Pinnable }) {
  if (readOnly.value) return null;
  return (
    <IconButton
      icon={record.pinned ? 'pinned' : 'pin'}
      label={`${t(record.pinned ? 'unpin' : 'pin')}: ${nameOf(record)}`}
      pressed={record.pinned ?? false}
      onClick={() => setPinned(record.type, record, !record.pinned)}
    />
  );
}
