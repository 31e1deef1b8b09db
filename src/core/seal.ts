import { shortHash } from './text';

/** What a formatter or an editor may add, drop or swap: spacing, escapes, emphasis, bullets, rules and brackets. */
const FORM = /^[ \t]*\d+[.)](?=\s)|[\s\\*_`<>|:+()[\]-]/gm;

/** A generated file carries this hash of its text, so that an edit by hand shows, and formatting does not. */
export const sealOf = (text: string): string => shortHash(text.normalize('NFC').replace(FORM, ''));
