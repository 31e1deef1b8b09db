/** Most text has only Latin, Hangul and common signs, and is spared the exact patterns, which are slow to compile. */
const SUSPECT = /[^\t\n\r -\xac\xae-\u02ff\u2010-\u2027\u2190-\u2bff가-힣]/;

/** An emoji needs its one selector and joiner, and Persian or an Indic script needs a joiner after a letter. */
const invisible = (): RegExp =>
  /(\p{Extended_Pictographic}\p{Emoji_Modifier}?\ufe0f?(?:\u200d(?=\p{Extended_Pictographic}))?|[\u0620-\u0dff][\u200c\u200d]|\ufe0f\u20e3)|\p{Default_Ignorable_Code_Point}/gu;

/** Well-formed, and with nothing that a model would read but a person cannot see, such as bidi overrides or tag characters. */
export const visible = (text: string): string =>
  SUSPECT.test(text) ? text.replace(/\p{Surrogate}/gu, '\ufffd').replace(invisible(), '$1') : text;
