import type { ComponentChildren } from 'preact';
import { IconButton } from '../../ui/Icon';
import { TitleText } from '../../ui/Markdown';
import { Tag } from '../../ui/Tag';
import type { Card } from './columns';
import './grouping.css';
import { byPhase } from './state';
import { t } from './strings';

/** Deeper sub-tasks are indented no further, or a narrow column would leave them no room. */
const MAX_DEPTH = 2;

export function PhaseToggle({ cards }: { readonly cards: readonly Card[] }) {
  const grouped = byPhase();
  if (!cards.some(({ phase }) => phase)) return null;
  return (
    <IconButton
      icon="list-tree"
      label={t('byPhase')}
      pressed={grouped.value}
      onClick={() => (grouped.value = !grouped.value)}
    />
  );
}

interface PlacedProps {
  readonly card: Card;
  /** The card above it in its column. */
  readonly previous: Card | undefined;
  readonly children: ComponentChildren;
}

/** Puts a card under its phase and its parent. A parent that stands in another column is named. */
export function Placed({ card, previous, children }: PlacedProps) {
  const { phase, ancestors = [], parentName } = card;
  const opensPhase = byPhase().value && phase !== previous?.phase;
  const parent = ancestors.at(-1) ?? '';
  const followsParent = previous?.id === parent || previous?.ancestors?.includes(parent) === true;
  return (
    <>
      {opensPhase && (
        <h3 class="phase truncate" title={phase}>
          {phase ?? t('noPhase')}
        </h3>
      )}
      {parentName && !followsParent && (
        <div class="parent-name muted truncate" title={parentName}>
          <TitleText text={parentName} />
        </div>
      )}
      <div class={`depth-${Math.min(ancestors.length, MAX_DEPTH)}`}>{children}</div>
    </>
  );
}

export function SubtaskCount({ card: { subtasks } }: { readonly card: Card }) {
  if (!subtasks) return null;
  const { done, total } = subtasks;
  return (
    <Tag icon="type-hierarchy-sub" tone={done === total ? 'good' : undefined} title={t('subtasksDone', done, total)}>
      {done}/{total}
    </Tag>
  );
}
