/** The second half of a double click. By then another record may have moved under the pointer. */
export const isRepeat = ({ detail }: MouseEvent): boolean => detail > 1;

/** For `onClickCapture`, on a list whose rows go when they are answered. */
export function ignoreRepeats(event: MouseEvent): void {
  if (isRepeat(event)) event.stopPropagation();
}
