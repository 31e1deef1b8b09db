/** Stored text may link to the web and to mail. Any other scheme, `command:` and `javascript:` above all, stays text. */
export const isWebLink = (url: string): boolean => /^(?:https?:\/\/|mailto:)\S+$/i.test(url) && URL.canParse(url);
