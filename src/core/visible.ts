/** A quick test for what the exact patterns below may find. */
const SUSPECT =
  /[\xad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200b-\u200f\u202a-\u202e\u2060-\u206f\u3164\ud800-\udfff\ufe00-\ufe0f\ufeff\uffa0]/;

/** An emoji needs its one selector and joiner, and Persian or an Indic script needs a joiner after a letter. */
const invisible = (): RegExp =>
  /(\p{Extended_Pictographic}\p{Emoji_Modifier}?\ufe0f?(?:\u200d(?=\p{Extended_Pictographic}))?|[\u0620-\u0dff][\u200c\u200d]|\ufe0f\u20e3)|\p{Default_Ignorable_Code_Point}/gu;

/** Well-formed, and with nothing that a model would read but a person cannot see, such as bidi overrides or tag characters. */
export const visible = (text: string): string =>
  SUSPECT.test(text) ? text.replace(/\p{Surrogate}/gu, '\ufffd').replace(invisible(), '$1') : text;
