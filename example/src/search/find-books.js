const fold = (text) => text.normalize('NFC').toLowerCase();

export function findBooks(books, query) {
  return books.filter(({ title }) => fold(title).includes(fold(query)));
}
