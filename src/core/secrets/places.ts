import { once } from '../once';
import { isGenerated, isLiteral, isNoWord, isRandom, isScrambled } from './values';

/** Where a secret is known by what stands before it. The pattern's first group is that text, and its second the value. */
export interface Place {
  /** The text, in lower case, must match it. Most does not, and to compile every pattern takes a hook milliseconds. */
  readonly clue: RegExp;
  readonly pattern: () => RegExp;
  readonly isSecret: (value: string) => boolean;
}

const place = (clue: RegExp, before: string, value: string, isSecret: Place['isSecret'], flags = 'gi'): Place => ({
  clue,
  pattern: once(() => new RegExp(`(${before})(${value})`, flags)),
  isSecret,
});

const PASSWORD = String.raw`(?:passw(?:or)?d|passphrase|[_.-](?:pass|pwd)|(?<=;)pwd|(?<![a-z])pw|비밀번호|비번|암호)`;
const KEY = String.raw`(?:secret|(?:api|access|account|private|secret|signing|auth|encryption|master|subscription|functions)[_-]?key(?:_base)?)`;
const TOKEN = String.raw`(?:(?<!(?:next|page|continuation)[_-]?)token|credentials?)`;
const NAME = `(?:${PASSWORD}|${KEY}|${TOKEN})`;
const NAMED = /(?:secret|token|pass|pw|credential|key|비밀번호|비번|암호)\w{0,6}["'\] ]{0,3}[:=]/;

const QUOTED = String.raw`"[^"\n]+"|'[^'\n]+'`;
const WORD = String.raw`${QUOTED}|["']?[^\s"'\x60&;)]*[^\s"'\x60&;,)]`;
const BARE = String.raw`[\w+/=!@#$%^*.~-]{0,500}[\w+/=!@#$%^*~-](?![\w([<])`;
const SPACED_SIGN = String.raw`(?:["']\]?)?(?: ?:=?| =>?) {0,3}`;
const ARGUMENTS = String.raw`(?:[^\n|;&]{0,200}? )?`;
const ALONE = String.raw`(?=["'\x60]|[ \t]*(?:[\r\n]|$))`;

const isNoCount = (value: string): boolean => isLiteral(value) && !/^\d{1,7}$/.test(value);

export const PLACES: readonly Place[] = [
  place(NAMED, String.raw`${PASSWORD}["']?=(?![=>])`, WORD, isLiteral),
  place(NAMED, String.raw`(?:${KEY}|${TOKEN})["']?=(?![=>])`, WORD, isNoCount),
  place(/_(?:key|auth|pat|salt)=/, String.raw`[A-Z\d]_(?:KEY|AUTH|PAT|SALT)=|_auth=`, WORD, isRandom, 'g'),
  place(
    NAMED,
    `(?:${PASSWORD}|${KEY})${SPACED_SIGN}`,
    String.raw`"[^"\s]{4,500}"|'[^'\s]{4,500}'`,
    (value) => isLiteral(value) && !/^(?:[A-Z][a-z]+|[a-z]+_[a-z]+)$/.test(value),
  ),
  place(NAMED, NAME + SPACED_SIGN, String.raw`"[^"\s]{6,500}"|'[^'\s]{6,500}'|${BARE}`, isScrambled),
  place(NAMED, String.raw`(?:${PASSWORD}|${KEY}|[_-]token): {1,3}`, BARE + ALONE, isNoWord),
  place(
    /--/,
    String.raw`(?<![\w-])--(?!no-)[a-z-]{0,30}?(?:${NAME}|pass) (?!-)`,
    WORD,
    (value) => isLiteral(value) && !/^[A-Z_]+$|^id=/.test(value),
  ),
  place(
    /authorization/,
    String.raw`\bAuthorization["']?: ?["']?(?:[A-Za-z-]{3,20} )?`,
    String.raw`[\w+/=.~:-]{8,}${ALONE}`,
    isNoWord,
  ),
  place(
    /bearer|authorization/,
    String.raw`\bBearer |\bAuthorization: ?(?:(?:Basic|Token) )?`,
    String.raw`[\w+/=.~-]{11,}[\w=]`,
    isScrambled,
  ),
  // Said in a sentence.
  place(
    /(?:password|passphrase|key|token|secret) is |(?:비밀번호|비번|암호|토큰|키)[은는] /,
    '(?:password|passphrase|api key|token|secret) is |(?:비밀번호|비번|암호|토큰|API 키)[은는] ',
    String.raw`[\w+/=!@#$%^*~-]{6,}`,
    isScrambled,
  ),
  place(
    /password |passphrase is |identified by |securestring |ssh-keygen /,
    String.raw`(?:password|passphrase) is |(?:WITH|ENCRYPTED|LOGIN) PASSWORD |IDENTIFIED BY |ConvertTo-SecureString (?:-String )?|ssh-keygen [^\n]{0,200}?(?<= )-N `,
    QUOTED,
    isLiteral,
  ),
  place(/<\//, `<(?:${PASSWORD}|${KEY})>`, String.raw`[^<\s]{1,200}(?=<\/)`, isLiteral),
  place(
    /pass[: ]| password |authtoken /,
    String.raw`-pass(?:in|out|word)? pass:|(?<![\w-])-(?:store|key)pass |\bmachine \S{1,200} login \S{1,200} password |:_authToken `,
    WORD,
    isLiteral,
  ),
  place(
    /mysql|mariadb|sshpass| login |redis-cli|mongo|sqlcmd/,
    String.raw`\b(?:mysql\w*|mariadb) ${ARGUMENTS}-p|\bsshpass -p ?|\b(?:(?:docker|podman|az) login|mongo(?:sh|dump|restore)) ${ARGUMENTS}-p |\bsqlcmd ${ARGUMENTS}-P |\bredis-cli ${ARGUMENTS}-a `,
    WORD,
    isLiteral,
    'g',
  ),
  place(
    /nuget |gh secret |authtoken | login |ldap|twine |zip /,
    String.raw`\b(?:nuget push ${ARGUMENTS}(?:-k|-ApiKey)|gh secret set ${ARGUMENTS}(?:-b|--body)|ngrok [\w -]{0,20}authtoken|(?:helm registry|skopeo|oras|oc|cf) login ${ARGUMENTS}-p|ldap[a-z]{3,7} ${ARGUMENTS}-w|twine ${ARGUMENTS}-p|(?:un)?zip ${ARGUMENTS}-P) (?!-)`,
    WORD,
    isNoWord,
    'g',
  ),
  // Whatever the syntax, a long random word soon after a secret's name is that secret.
  place(
    /(?:secret|token|key|auth|login|pass|credential|토큰|키).{0,31}[\w+/-]{24}/,
    String.raw`(?:secret|token|key|auth|login|pass|credential|토큰|키)[^\n]{0,30}?[\s"'\x60=:]`,
    String.raw`[A-Za-z\d][\w+/-]{23,500}={0,2}(?![\w+/(-]|\.\w)`,
    isGenerated,
  ),
  place(
    /(?:key|login).{1,6}[a-f\d]{32}/,
    String.raw`(?:[A-Za-z\d]_KEY|\bserviceKey|sonar\.login)["']?\]? ?[:=] ?["']?|\bwandb login `,
    String.raw`[a-f\d]{32,64}(?![\w-])`,
    isRandom,
    'g',
  ),
  // The same for a word that has the letters, digits and sign that password rules ask for.
  place(
    /passw|passphrase|비밀번호|비번/,
    String.raw`(?:passw(?:or)?d|passphrase|비밀번호|비번)[^\n]{0,30}?[\s"'\x60]`,
    String.raw`[A-Za-z][A-Za-z\d]{3,30}[!@#$%^&*][\w!@#$%^&*]{0,30}(?![\w!@#$%^&*(/-]|\.\w)`,
    (value) => value.length >= 8 && /[a-z]\d|\d[a-z!]/i.test(value) && !/[@#]v?\d+$/.test(value),
  ),
  place(
    /requirepass |password |auth=|htpasswd/,
    String.raw`\brequirepass |(?:store|key)Password |\bauth=\(["'][^"'\n]{1,100}["'], ?|\bhtpasswd -\w*b\w* \S+ \S+ `,
    WORD,
    isScrambled,
  ),
  // A user's name and password, or a password with nothing but a space before it.
  place(
    /(?:login|credentials|creds)(?: is| are|:)|계정[은:]|비번 |비밀번호 /,
    String.raw`(?:\b(?:login|credentials|creds)(?: is| are|:)|계정[은:]) [\w.@-]{2,60} ?\/ ?|(?:비밀번호|비번) `,
    String.raw`[\w!@#$%^*~+-]{6,}(?![\w/(]|\.\w)`,
    (value) => isScrambled(value) && !/^[A-Z]+-?\d+$/.test(value),
  ),
  place(/configure set|setx /, String.raw`(?:configure set|setx) \w{0,30}${NAME} `, WORD, isLiteral),
  place(/cookie/, String.raw`\bCookie: ?[\w.-]{1,100}=`, String.raw`[^"'\n]{8,}`, (value) => /\w{12}/.test(value)),
  place(
    /(?:key|code|sig|signature)=/,
    '[?&](?:key|code|sig|signature|X-Amz-Signature)=',
    String.raw`[\w%+/=.-]{16,}`,
    isNoWord,
  ),
  place(/:\/\//, String.raw`:\/\/[^\s/:@]{0,200}:`, String.raw`[^\s/]{1,200}(?=@)`, isLiteral),
  // With no password, what stands before the host is a token or only a user's name.
  place(
    /:\/\//,
    String.raw`https?:\/\/`,
    String.raw`[\w%.~-]{10,200}(?=(?::x-oauth-basic|:)?@)`,
    (value) => isRandom(value) || /[A-Za-z\d]{20}/.test(value),
  ),
  place(
    /curl|https? /,
    String.raw`\b(?:curl ${ARGUMENTS}(?:-u|--user)|https? ${ARGUMENTS}(?:-a|--auth)) ["']?[^\s:"']{1,100}:`,
    String.raw`[^\s"']+`,
    isLiteral,
    'g',
  ),
];

export const ANY_CLUE = new RegExp([...new Set(PLACES.map(({ clue }) => clue.source))].join('|'));
