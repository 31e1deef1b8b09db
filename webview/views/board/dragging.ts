import {
  draggable,
  dropTargetForElements,
  monitorForElements,
} from '@atlaskit/pragmatic-drag-and-drop/adapter/element-adapter';
import { combine } from '@atlaskit/pragmatic-drag-and-drop/utils/combine';
import type { TicketStatus } from './columns';
import { moveTo, type Position } from './moves';
import { currentCard } from './state';

// A drag marks elements itself, so that following the pointer draws nothing anew.
function mark(element: Element, state?: string): void {
  if (state) element.setAttribute('data-drag', state);
  else element.removeAttribute('data-drag');
}

export function makeCardDraggable(element: HTMLElement, key: string): () => void {
  return combine(
    draggable({
      element,
      getInitialData: () => ({ key }),
      onDragStart: () => mark(element, 'source'),
      onDrop: () => mark(element),
    }),
    dropTargetForElements({
      element,
      // The gap between two cards belongs to the last one that was crossed.
      getIsSticky: ({ input }) => {
        const { top, bottom } = element.getBoundingClientRect();
        return input.clientY > top - 12 && input.clientY < bottom + 12;
      },
      getData({ input }) {
        const { top, height } = element.getBoundingClientRect();
        return { key, side: input.clientY < top + height / 2 ? 'above' : 'below' };
      },
      onDrag: ({ self, source }) => source.element === element || mark(element, String(self.data.side)),
      onDragLeave: ({ source }) => source.element === element || mark(element),
      onDrop: () => mark(element),
    }),
  );
}

export const makeColumnTarget = (element: HTMLElement, status: TicketStatus): (() => void) =>
  dropTargetForElements({
    element,
    getData: () => ({ status }),
    canDrop: ({ source }) => status !== 'unknown' || currentCard(String(source.data.key))?.status === status,
    onDragEnter: () => mark(element, 'over'),
    onDragLeave: () => mark(element),
    onDrop: () => mark(element),
  });

/** For the whole board, because a card that is scrolled away during its drag is no longer there to hear of the drop. */
export const watchDrops = (): (() => void) =>
  monitorForElements({
    onDrop({ source, location }) {
      const targets = location.current.dropTargets.map(({ data }) => data);
      const status = targets.find((data) => 'status' in data)?.status as TicketStatus | undefined;
      if (!status) return;
      const over = targets.find((data) => 'side' in data);
      const neighbour = currentCard(String(over?.key));
      const position = neighbour && { side: over?.side as Position['side'], neighbour };
      moveTo(String(source.data.key), status === 'unknown' ? undefined : status, position);
    },
  });
