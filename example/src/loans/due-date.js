const DAY_MS = 24 * 60 * 60 * 1000;

/** Both dates are calendar days, written YYYY-MM-DD. */
export function daysLate(dueOn, returnedOn) {
  return Math.max(0, (Date.parse(returnedOn) - Date.parse(dueOn)) / DAY_MS);
}
