/**
 * What a record counts for when dialects compete for a file. Each dialect adds up the records that it finds, and the
 * highest sum reads the file. So a weight says how many plain list items one record of that form outweighs. Only
 * forms of one document meet. Other tools' plans need no weights: their tables name the section to read.
 */
export const WEIGHT = {
  /** An item that the form finds, with nothing else to speak for it. */
  listed: 1,
  /** Its form is used for little else: a dated or numbered heading, a box with an id. */
  certain: 3,
  /** A bullet in our own list of decisions. It yields only to what is certain. */
  ownList: 2.5,
  /** It is set apart and labelled, but prose has such lines too: a ticket's heading, a bold or dated decision. */
  marked: 2,
  /** A bold line with an id. It beats one bare box, which below it is a criterion. */
  boldTicket: 1.6,
  /** A box with no id. */
  box: 1.5,
  /** It might be a record, and reads the file only where nothing better is found. */
  possible: 0.5,
  /** A heading that has only a number or a mark, which any document may have. */
  numberedHeading: 0.4,
  /** A bullet with no id, among tickets. Together they count as one listed item at most. */
  note: 0.3,
  /** A bullet beside headings that could be the decisions. */
  aside: 0.05,
} as const;

/** Of two forms that list the same tickets, the one that gives their status is the list: a bullet then beats a bare box. */
export const WITH_STATUS = 1.55;

/** Added to a table's row for these columns. With both, it stays just below a certain record, which it may only summarise. */
export const COLUMN = { id: 0.5, status: 1.4 } as const;

/** A place with no record yet still claims its file, so that the first record is written there. A section beats a table. */
export const EMPTY = { section: 0.1, table: 0.01 } as const;

/** With no section for them, bullets may be notes, so together they stay below one failed attempt that has a heading. */
export const MOST_FOR_LOOSE_BULLETS = 2.5;
