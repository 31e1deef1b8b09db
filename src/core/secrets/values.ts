/** Whether a value is a secret, once its name or place says that it may be one. */

/** A variable, a blank to fill in, a path, or a mask. */
const STANDS_IN =
  /^(?:\$[({A-Za-z_][\w:(){} .-]*$|\$[({]|%\w+%$|[<{[(]|\.{0,2}\/[\w.-]{1,24}(?:\/|$)|~\/|[A-Z]:\\|[*x.…•_-]+$|your[_-])|(?:\.\.\.|…|\.(?:pem|json|txt|key|env))$/i;
/** A call, an index, a member, or a variable that is itself named like a secret. */
const IS_CODE =
  /^[A-Za-z_][\w.]*[([<]|^[A-Za-z_]+(?:\??\.[A-Za-z_]+)+!?$|^[A-Za-z_]*(?:[a-z](?:Token|Secret|Password|Key|Credentials?)(?:[A-Z][a-z]+)*|_(?:token|secret|password|credentials|key|path|file|name|TOKEN|SECRET|PASSWORD|KEY))$/;
const ORDINARY = new Set(
  [
    'true false yes no on off none null nil undefined empty unset auto default required optional',
    'test testing dummy fake mock example sample placeholder changeme dev development local ci foo bar redacted',
    'secret client-secret api-key token password pass pwd key value bearer basic include omit same-origin read write inherit',
    'string str text number boolean bytes buffer uint8array varchar any unknown object await new',
    'expired invalid missing valid',
    'is was to and or for in of as the a if with when from flag option argument instead',
  ].flatMap((words) => words.split(' ')),
);
const MADE_UP = /^(?:test|dummy|fake|mock|example|dev|ci)(?:[-_][a-z]+)+$/i;
const DESIGN_TOKEN = /^(?:--)?(?:colou?r|font|space|spacing|size|radius|shadow)[-.]/;
const ALGORITHM = /^(?:bcrypt|argon|scrypt|pbkdf|oauth)\w{0,3}$/i;
const IS_WORD = /^[A-Za-z][a-z-]*(?:ed|ing|ion|ly|ble|ive|ment|less|al|ory|ired|ies|es|ts)$|^(?:[A-Z][a-z]{2,}){2,}$/;

/** For a place that holds nothing but secrets, such as `--password X`. */
export const isLiteral = (value: string): boolean =>
  /[!-~]/.test(value) &&
  !STANDS_IN.test(value) &&
  !IS_CODE.test(value) &&
  !MADE_UP.test(value) &&
  !ALGORITHM.test(value) &&
  !ORDINARY.has(value.toLowerCase()) &&
  !/^\d{1,3}$/.test(value);

/** For a place where prose is as likely: the value has a digit or a sign among its letters, or capitals at random. */
export const isScrambled = (value: string): boolean =>
  isLiteral(value) &&
  value.length >= 6 &&
  !/^(?:[a-z]+[-_]?(?:8|16|32|64|128|256|512)|\d+[a-z]{1,7}|\d+-[a-z]+)$/i.test(value) &&
  !DESIGN_TOKEN.test(value) &&
  /[A-Za-z]/.test(value) &&
  /\d|[!@#$%^&*+].|[a-z][A-Z]{1,3}[a-z]{0,2}[A-Z].*[A-Z]/.test(value);

/** For a value that stands alone after its name, as in YAML or a header. */
export const isNoWord = (value: string): boolean =>
  isScrambled(value) || (isLiteral(value) && value.length >= 8 && !IS_WORD.test(value));

/** For a name that seldom means a secret, such as `CACHE_KEY`. */
export const isRandom = (value: string): boolean => isScrambled(value) && /[A-Za-z\d+/]{12}/.test(value);

/** For any place: capitals, small letters and digits follow each other as in no name, path or hexadecimal hash. */
export function isGenerated(value: string): boolean {
  const runs = value.match(/[A-Z]+|[a-z]+|\d+/g)?.length ?? 0;
  const isPublic = /^(?:sha\d+-|AAAA)/.test(value);
  return !isPublic && [/[A-Z]/, /[a-z]/, /\d/].every((kind) => kind.test(value)) && runs > value.length / 2;
}
