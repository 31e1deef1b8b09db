import { signal, type Signal } from '@preact/signals';
import { t } from './strings';
import { language } from './translate';

const MINUTE = 60_000;
const UNITS = [
  ['year', 365 * 24 * 60 * MINUTE],
  ['month', 30 * 24 * 60 * MINUTE],
  ['day', 24 * 60 * MINUTE],
  ['hour', 60 * MINUTE],
  ['minute', MINUTE],
] as const;

let ticking: ReturnType<typeof setInterval> | undefined;

/** It runs only while a time is on show. */
const clock: Signal<number> = signal(Date.now(), {
  watched: () => void (ticking = setInterval(() => (clock.value = Date.now()), MINUTE)),
  unwatched: () => clearInterval(ticking),
});

/** "5 minutes ago". A component that calls it is drawn again as time passes. */
export function ago(time: number): string {
  const elapsed = Math.max(clock.value, Date.now()) - time;
  const [unit, size] = UNITS.find(([, length]) => elapsed >= length) ?? [];
  if (!unit) return t('justNow');
  return new Intl.RelativeTimeFormat(language(), { numeric: 'auto' }).format(-Math.floor(elapsed / size), unit);
}

export const momentOf = (time: number): string =>
  new Date(time).toLocaleString(language(), { dateStyle: 'medium', timeStyle: 'medium' });

export const minuteOf = (time: number): string =>
  `${new Date(time).toLocaleDateString(language(), { dateStyle: 'medium' })} ${clockOf(time)}`;

/** The day of a stored `YYYY-MM-DD HH:MM`. What is not a date is shown as it was written. */
export function dayOf(date: string): string {
  const day = new Date(`${date.slice(0, 10)}T00:00`);
  return Number.isNaN(day.getTime()) ? date : day.toLocaleDateString(language(), { dateStyle: 'medium' });
}

export const timeOf = (date: string): string => /\d\d:\d\d$/.exec(date)?.[0] ?? '';

export const dayAndTimeOf = (date: string): string => `${dayOf(date)} ${timeOf(date)}`.trim();

/** The time of day, in the form that the files have. */
export const clockOf = (time: number): string => new Date(time).toTimeString().slice(0, 5);
