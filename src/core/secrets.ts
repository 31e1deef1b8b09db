const MASK = '[masked]';

const SECRET_NAME = String.raw`(?:secret|token|passw(?:or)?d|passphrase|credentials?|(?:api|access|private|secret|signing|auth|encryption)[_-]?key|비밀번호)`;
const VALUE = String.raw`"[^"\n]+"|'[^'\n]+'|["']?[^\s"'\x60&;)]*[^\s"'\x60&;,)]`;

/** Known by their own shape, wherever they stand. */
const TOKENS: readonly RegExp[] = [
  /-----BEGIN [A-Z ]{0,30}PRIVATE KEY-----[\s\S]*?(?:-----END [A-Z ]{0,30}PRIVATE KEY-----|$)/g,
  /(?<![\w-])(?:sk|rk|pk)[-_](?:(?:live|test|ant|proj)[-_][\w-]{8,}|(?=[\w-]{0,200}[\dA-Z])[\w-]{16,})/g,
  /\b(?:gh[pousr]_|github_pat_|glpat-|npm_(?![a-z]+_)|hf_|xox[abeprs]-|pypi-|whsec_)[\w-]{16,}/g,
  /\b(?:AKIA|ASIA)[A-Z\d]{16}\b/g,
  /\b(?:AIza|ya29\.|GOCSPX-|do[opr]_v1_|shp(?:at|ss)_|xapp-|gsk_)[\w-]{20,}/g,
  /\bSG\.[\w-]{16,}\.[\w-]{16,}/g,
  /(?<![\w-])eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*/g,
  /(?<=hooks\.slack\.com\/services\/)[\w/]+/g,
];

const SECRET_WORDS = ['secret', 'token', 'pass', 'credential', 'key', '비밀번호'];

/**
 * Known by what stands before them, which is kept. Each pattern needs one of the words beside it: most text has none,
 * and to compile them all takes a hook milliseconds.
 */
const VALUES: readonly (readonly [clues: readonly string[], pattern: RegExp])[] = [
  [['='], new RegExp(String.raw`(${SECRET_NAME}["']?=(?![=>]))(?:${VALUE})`, 'gi')],
  [['='], new RegExp(String.raw`([A-Z\d]_(?:KEY|KEY_BASE|PASS|PWD|AUTH|PAT)=)(?:${VALUE})`, 'g')],
  // After a colon or a spaced sign, prose is common ("token: expires early"), so the value must look like no word.
  [
    SECRET_WORDS,
    new RegExp(
      String.raw`(${SECRET_NAME}["']?(?: ?:| =) {0,3})(?:"[^"\s]{6,500}"|'[^'\s]{6,500}'|(?=[!-~]{0,200}\d)(?=[!-~]{0,200}[a-z])[\w+/=!@#$%^*.~-]{6,})`,
      'gi',
    ),
  ],
  [['--'], new RegExp(String.raw`(--(?:password|token|api-key|secret) )(?!-)(?:${VALUE})`, 'gi')],
  [
    ['bearer', 'authorization'],
    /(\b(?:Bearer|Authorization: ?(?:Basic|Token)) )(?=[\w+/=.~-]{0,200}[\d=])[\w+/=.~-]{12,}/gi,
  ],
  // Said in a sentence.
  [
    [' is ', '비밀번호', '비번', '토큰'],
    /((?:password|passphrase|api key|token|secret) is |(?:비밀번호|비번|토큰)[은는] )(?=[!-~]{0,200}\d)(?=[!-~]{0,200}[a-z])[\w+/=!@#$%^*~-]{6,}/gi,
  ],
  [
    ['mysql', 'mariadb', 'sshpass', ' login '],
    new RegExp(
      String.raw`(\b(?:mysql\w*|mariadb) (?:[^\n|;&]{0,200}? )?-p|\bsshpass -p ?|\b(?:docker|podman) login (?:[^\n|;&]{0,200}? )?-p )(?:${VALUE})`,
      'g',
    ),
  ],
  [['cookie'], /(\bCookie: ?[\w.-]{1,100}=)[^"'\n]{8,}/gi],
  [['='], /([?&](?:key|sig|signature|X-Amz-Signature)=)[\w%+/=.-]{16,}/gi],
  [['://'], /(:\/\/[^\s/:@]{0,200}:)[^\s/]{1,200}(?=@)/g],
  [['curl'], /(\bcurl [^\n]{0,200}?(?<= )(?:-u|--user) ["']?[^\s:"']{1,100}:)[^\s"']+/g],
];

/** Likewise, each of the tokens has this. */
const TOKEN_CLUE = /[\w.-]{15}|PRIVATE KEY/;

/** For text on its way to a model or a journal. The files themselves are never changed. */
export function maskSecrets(text: string): string {
  const lower = text.toLowerCase();
  let masked = text;
  for (const pattern of TOKEN_CLUE.test(text) ? TOKENS : []) masked = masked.replace(pattern, MASK);
  for (const [clues, pattern] of VALUES)
    if (clues.some((clue) => lower.includes(clue))) masked = masked.replace(pattern, `$1${MASK}`);
  return masked;
}
