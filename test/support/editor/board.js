/** A ticket's card in one column of the dashboard. */
export const cardIn = (editor, column, id) =>
  editor.webview().getByRole('region', { name: column }).locator(`[data-record="${id}"]`);
