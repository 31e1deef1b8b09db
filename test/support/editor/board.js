/** A ticket's card in one column of the dashboard. */
export const cardIn = (editor, column, id) =>
  editor.webview().getByRole('region', { name: column }).locator(`[data-record="${id}"]`);

/** The sidebar keeps Done and Dropped folded until they are asked for. */
export const unfold = (editor, column) =>
  editor.webview().getByRole('region', { name: column }).getByRole('button', { expanded: false }).click();
