import {
  defaultRangeExtractor,
  elementScroll,
  observeElementOffset,
  observeElementRect,
  Virtualizer,
  type VirtualizerOptions,
} from '@tanstack/virtual-core';
import type { ComponentChildren, RefObject } from 'preact';
import { useLayoutEffect, useMemo, useReducer, useRef, useState } from 'preact/hooks';
import type { Row } from '../../src/protocol/patch';
import { remembered } from '../host/memory';
import { wanted } from '../host/navigation';
import { draftsIn } from './drafts';

interface VirtualListProps<R extends Row> {
  readonly view: string;
  /** Tells apart the lists of one view. */
  readonly name?: string;
  readonly label: string;
  readonly rows: readonly R[];
  /** A row's usual height. Each is measured once it is drawn. */
  readonly estimate: number;
  /** A row that stays drawn when it is scrolled out of sight, so that it can keep the focus. */
  readonly keep?: string | undefined;
  /** It is one part of the `Scrolled` of this name, and has no scrollbar of its own. */
  readonly within?: string | undefined;
  readonly children: (row: R, index: number) => ComponentChildren;
}

type Options = VirtualizerOptions<HTMLDivElement, HTMLDivElement, string>;

/** Room for a sticky heading at either end of a shared scroller. */
const HEADING = 26;

/** How far down its scroller a list starts. That changes whenever something above it grows or shrinks. */
function useStart(list: RefObject<HTMLElement | null>, isShared: boolean) {
  const [start, setStart] = useState(0);
  const measure = (): number => {
    const scroller = isShared && list.current?.closest('.scroller');
    if (!scroller || !list.current) return 0;
    return Math.round(
      list.current.getBoundingClientRect().top - scroller.getBoundingClientRect().top + scroller.scrollTop,
    );
  };
  useLayoutEffect(() => setStart(measure()));
  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => setStart(measure()));
    const content = isShared && list.current?.closest('.scroller > *');
    if (content) observer.observe(content);
    return () => observer.disconnect();
  }, [isShared]);
  return { start, isCurrent: () => measure() === start };
}

/** Draws only the rows in sight, and those being edited. It remembers how far it was scrolled. */
export function VirtualList<R extends Row>(props: VirtualListProps<R>) {
  const { view, name = '', label, rows, estimate, keep, within, children } = props;
  const element = useRef<HTMLDivElement>(null);
  const margin = useStart(element, within !== undefined);
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const scrolled = remembered(`scroll ${within ?? `${view} ${name}`}`, 0);
  const target = wanted.value?.view === view ? wanted.value.key : undefined;
  const keptKeys = [keep, target, ...draftsIn(view).map((draft) => draft.record)].join('\n');

  const getItemKey = useMemo(() => (index: number) => rows[index]?.key ?? '', [rows]);
  const rangeExtractor = useMemo((): Options['rangeExtractor'] => {
    const keys = new Set(keptKeys.split('\n'));
    const kept = rows.flatMap((row, index) => (keys.has(row.key) ? [index] : []));
    return (range) => [...new Set([...defaultRangeExtractor(range), ...kept])].sort((a, b) => a - b);
  }, [rows, keptKeys]);

  const options: Options = {
    count: rows.length,
    getScrollElement: () => element.current?.closest<HTMLDivElement>('.scroller') ?? null,
    scrollMargin: margin.start,
    ...(within !== undefined && { scrollPaddingStart: HEADING, scrollPaddingEnd: HEADING }),
    estimateSize: () => estimate,
    initialOffset: () => scrolled.value,
    // Rows are drawn in the first render, before the list has been measured.
    initialRect: { width: innerWidth, height: innerHeight },
    overscan: 5,
    scrollToFn: elementScroll,
    onChange: ({ isScrolling, scrollOffset }) => {
      if (!isScrolling && scrollOffset !== null && scrollOffset !== scrolled.value) scrolled.value = scrollOffset;
      redraw(undefined);
    },
    ...{ getItemKey, rangeExtractor, observeElementRect, observeElementOffset },
  };
  const list = useMemo(() => new Virtualizer(options), []);
  list.setOptions(options);
  useLayoutEffect(() => list._didMount(), [list]);
  useLayoutEffect(() => list._willUpdate());

  useLayoutEffect(() => {
    const index = target === undefined ? -1 : rows.findIndex((row) => row.key === target);
    const row = element.current?.querySelector(`[data-index="${index}"] [data-focus]`);
    if (!(row instanceof HTMLElement) || !margin.isCurrent()) return;
    if (!wanted.value?.leaveFocus) row.focus({ preventScroll: true });
    wanted.value = undefined;
    list.scrollToIndex(index);
  });

  const drawn = (
    <div ref={element} class="rows" role="list" aria-label={label} style={{ height: `${list.getTotalSize()}px` }}>
      {list.getVirtualItems().map(({ index, key, start }) => {
        const row = rows[index];
        return (
          <div
            key={key}
            ref={list.measureElement}
            role="listitem"
            aria-posinset={index + 1}
            aria-setsize={rows.length}
            data-index={index}
            style={{ transform: `translateY(${start - margin.start}px)` }}
          >
            {row && children(row, index)}
          </div>
        );
      })}
    </div>
  );
  return within === undefined ? <div class="scroller">{drawn}</div> : drawn;
}
