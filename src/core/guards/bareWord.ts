import { commandOfStep } from '../tools/shell';
import { ownStepsOf } from '../tools/steps';
import { bringsIn } from './avoidedCommand';
import { namesPackage, occurrencesOf, type Occurrence } from './uses';

const MANIFEST =
  /(?:^|\/)(?:(?:package|composer|deno|vcpkg|import_map)\.jsonc?|(?:requirements|constraints)[\w./-]*\.(?:txt|in)|(?:pyproject|Cargo|libs\.versions)\.toml|setup\.(?:py|cfg)|Pipfile|Gemfile|Podfile|go\.mod|pom\.xml|(?:pubspec|environment)\.ya?ml|mix\.exs|Package\.swift|[^/]+\.(?:gemspec|gradle|gradle\.kts|[cf]sproj))$/;
const SCRIPT = /(?:\.(?:sh|bash|zsh|mk)|(?:^|[/.])(?:Dockerfile[^/]*|Containerfile|Makefile|[jJ]ustfile|Procfile))$/;
const SETTINGS = /(?:\.(?:ya?ml|toml|ini|cfg|conf|properties|jsonc?)|(?:^|\/)\.env[^/]*)$/;
const TEXT = /\.(?:txt|csv|tsv|po|strings|svg|snap)$|(?:^|\/)(?:locales?|i18n|l10n|translations)\/.*\.(?:json|ya?ml)$/;
const MARKUP = /\.(?:[jt]sx|html?|vue|svelte|astro|erb|ejs|hbs|xml|php)$/;
const STYLES = /\.(?:css|scss|sass|less)$/;

/** The key of a field that describes or names something. */
const DESCRIBING =
  /(?:^|[\s{,"'<-])(?:\w*name|description|keywords|summary|title|label|message|text|tags|path|id)["']?\s*[:=>][^:=]*$/i;
const BEFORE_SPECIFIER =
  /(?:\b(?:from|import|require|require_once|import_module|__import__|include|use)\s*\(?\s*|<script\b[^>]*\bsrc=)$/;
const IMPORT_LINE = /^\s*(?:(?:pub |global )?(?:import|from|use|using|extern crate)\s|#\s*(?:include|import)\b)[^;]*$/;
const OWN_MODULE = /\bfrom\s+(?:['"](?:\.|[@~#]\/)|\.)|^\s*use (?:crate|super|self)::/;
/** Words of a language itself. A method of that name is another thing: `model.eval()`, `expect.any()`. */
const BUILT_IN = /^(?:any|eval|print|var|with|enum|goto)$/;
const IN_TEMPLATE_TAG = /(?:\{%|<%|(?<!=)\{\{)[^}%]*$/;
const PACKAGE_SCRIPT = /^\s*"[^"]*":\s*"[a-z][\w.-]* /;
const APOSTROPHE = /(?<=[a-zI])'(?=(?:s|t|d|m|re|ll|ve)\b)/g;

/** A name such as `innerHTML` or `express-session`, which no variable or label would have by chance. */
const isDistinctive = (word: string): boolean => /[-@/]|[a-z][A-Z]/.test(word);

/** The string that the word stands in, if any: the code before it, and its text on both sides of the word. */
function stringAround(found: Occurrence): { code: string; before: string; after: string } | undefined {
  const [lead = '', rest = ''] = [found.lead, found.rest].map((side) => side.replace(APOSTROPHE, '’'));
  const [, code, quote = '', before = ''] =
    /^((?:[^'"`]|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|`[^`]*`)*)(['"`])(.*)$/.exec(lead) ?? [];
  // A quote that never closes is none.
  if (code === undefined || (quote !== '`' && !rest.includes(quote))) return undefined;
  const isInterpolated = (/(?:\bf|\$)$/.test(code) ? /\{[^}]*$/ : /[$#]\{[^}]*$/).test(before);
  return isInterpolated ? undefined : { code, before, after: rest.split(quote, 1)[0] ?? '' };
}

function isImport(found: Occurrence, word: string, path: string): boolean {
  const { lead, text, rest } = found;
  const string = stringAround(found);
  if (string) {
    const specifier = string.before + text + string.after;
    const isListed = path.endsWith('.go') && /^\s*[\w.]*\s*$/.test(string.code) && /^[^"]*"\s*$/.test(rest);
    const isOwn = /^(?:\.|[@~#]\/)/.test(specifier);
    if (isOwn || !(isListed || BEFORE_SPECIFIER.test(string.code))) return false;
    // A part of another package, such as `dayjs/plugin/moment`, is not the package. After a host, any part may be.
    const isHosted = /^(?:[\w-]+\.\w+\/|(?:https?:)?\/\/)/.test(specifier) || string.code.endsWith('src=');
    const parts = specifier.replace(/^(?:npm|jsr|node):/, '').split('/');
    const names = isHosted ? parts : [parts.slice(0, specifier.startsWith('@') ? 2 : 1).join('/')];
    return names.some((name) => namesPackage(name.replace(/(?<=.)@.*|(?:-[\d.]+)?(?:\.min)?\.js$/, ''), word));
  }
  if (!IMPORT_LINE.test(lead) || OWN_MODULE.test(lead + text + rest) || path.endsWith('.sql')) return false;
  // `import moment from 'dayjs'` and `import httpx as requests` give the name to something else.
  if (/\bas\s+$/.test(lead) || (/^\s*import\s+$/.test(lead) && /^\s*(?:,.*)?\sfrom\b/.test(rest))) return false;
  // Only a package's name may be spelled in another case, and not what is taken from one.
  if (text !== word && /\{|\simport\s|\.$/.test(lead.trimStart())) return false;
  // In Python, `app.requests` is a module of the project's own.
  return !(path.endsWith('.py') && lead.endsWith('.'));
}

/** Whether the code gives the name to something of its own. */
function declares({ lead, text, rest }: Occurrence): boolean {
  const isListed = /(?:^|[(,{[*.])\s*$/.test(lead) && /^\??\s*(?:[,:=)}\]]|$)/.test(rest);
  const isSignature =
    /\b(?:function|def|fn|func|fun|lambda|constructor|catch|enum)\b[^)]*$/.test(lead) ||
    /^[^(]*\)\s*(?::[^=]+)?=>/.test(rest);
  return (
    /\b(?:const|let|var|val|mut|function\*?|def|class|fn|func|fun|struct|interface|type|enum|for)\s+$/.test(lead) ||
    (isSignature && /[(,]\s*(?:\w+\s+)?$/.test(lead) && /^(?::|\s+[*\w[])/.test(rest)) ||
    (isListed && (isSignature || /\b(?:const|let|var|for)\b[^=]*$/.test(lead))) ||
    (/^\s*(?:\w+,\s*)*$/.test(lead) && /^(?:,\s*\w+)*\s*(?::[^=]+)?:?=(?!=)/.test(rest)) ||
    // On a line of its own, it is one of a long list of parameters.
    (/^\s+$/.test(lead) && /^,?\s*$|^\??\s*[:=][^(]*,$/.test(rest)) ||
    /^\s*(?:async )?(?:with|except)\b.*\bas\s+$/.test(lead) ||
    (/(?:^|[{};])\s*(?:(?:async|static|public|private|get)\s+)*$/.test(lead) &&
      /^\([^()]*\)\s*(?::[^{]+)?\{/.test(rest)) ||
    (/(?:\b(?:int|long|float|double|bool|boolean|auto|string|[A-Z]\w*)|\w[>\]])[\s*&]+$/.test(lead) &&
      /^\s*[=;,)({]/.test(rest)) ||
    /^\s+(?:u?int\d*|float\d+|string|bool|\[\]|map\[|chan\b)/.test(rest) ||
    (/^\s*=>/.test(rest) && !/:\s*$/.test(lead)) ||
    (IMPORT_LINE.test(lead) && (OWN_MODULE.test(lead + text + rest) || /(?:\bas|^\s*import)\s+$/.test(lead)))
  );
}

/** Text between tags, or a line of plain words. */
const isSentence = ({ lead, rest }: Occurrence, path: string): boolean =>
  (/(?:<\/?\w[^<>]*>|<>)[^<>{}=;(]*$/.test(lead) && /^[^<>{}=;]*(?:<|\{|$)/.test(rest) && /[<{]/.test(rest)) ||
  (MARKUP.test(path) &&
    /^\s*(?!return|await|throw|new|case|typeof)[\p{L}\s,.'’!?-]*$/u.test(lead + rest) &&
    /\p{L} /u.test(`${lead}x${rest}`));

function isUsedInCode(found: Occurrence, word: string, path: string): boolean {
  const { lead, rest } = found;
  const string = stringAround(found);
  if (string) return isDistinctive(word) && string.before + string.after === '';
  if (found.isInLongString || IMPORT_LINE.test(lead) || isSentence(found, path)) return false;
  if (/\b(?:this|self)\.$|\$$|\w:\/\/\S*$|(?:^|[\s(=])\/\S*$/.test(lead)) return false;
  if (path.endsWith('.sql'))
    return (
      (!/^\s*(?:,|from\b)/i.test(rest) &&
        !/\b(?:from|join|into|update|table|exists|on|references|as|by|where|and)\s+$|[.,(]\s*$|^\s*$/i.test(lead)) ||
      /^[A-Z_]+$/.test(word)
    );
  if (STYLES.test(path)) return !/[.#]$/.test(lead);
  if (BUILT_IN.test(word) && /(?<!\b(?:window|globalThis|builtins)|\.)\.$/.test(lead)) return false;
  // A framework hands such names to a template or a controller. A Ruby library's has a capital.
  if (/^[a-z]+$/.test(word) && rest.startsWith('.') && (path.endsWith('.rb') || IN_TEMPLATE_TAG.test(lead)))
    return false;
  if (isDistinctive(word) || /^(?:<[^<>]*>)?!?\(/.test(rest)) return true;
  if (/(?<!\.)\.$|->$/.test(lead)) return /\b(?:window|document|globalThis)\.$/.test(lead);
  // A key, a field or a named argument.
  return !(
    /(?:^|[({,;])\s*(?:(?:readonly|public|private|pub)\s+)*$/.test(lead) && /^\??\s*(?::(?!:)|=(?!=))/.test(rest)
  );
}

/** A line of a script, a `RUN` of a Dockerfile, a step of a workflow or a script of a package. */
function isRun({ lead, text, rest }: Occurrence, word: string, isScript: boolean): boolean {
  const line = (lead + text + rest).trim();
  if (/^(?:FROM\s|(?:- )?image:)/.test(line))
    return bringsIn(['docker', 'pull', line.replace(/^.*?(?:FROM|image:)\s*["']?([^\s"']*).*/, '$1')], word);
  const command =
    /^"[^"]*":\s*"(.*)",?$/.exec(line)?.[1] ?? line.replace(/^(?:RUN|CMD|@|(?:- )?(?:run|command|script):|-)\s*/, '');
  if (/^[\w-]+:/.test(command) || (!isScript && !command.includes(' '))) return false;
  // In a file, backticks are mostly prose, and `$(NAME)` may be a variable of make.
  return ownStepsOf(command).some((step) => bringsIn(commandOfStep(step), word));
}

const isDependency = ({ lead, text, rest }: Occurrence): boolean =>
  !PACKAGE_SCRIPT.test(lead + text + rest) &&
  !DESCRIBING.test(lead) &&
  !/:\/\/\S*$/.test(lead) &&
  /(?:^\s*(?:- )?|["'>:/@[.]|\brequire\s+)$/.test(lead) &&
  !/^ [a-z]{2}/i.test(rest);

/** As in `cache: redis`. */
const isSettingValue = ({ lead, rest }: Occurrence): boolean =>
  /[\w"']\s*[:=]\s*["']?$/.test(lead) && /^["']?,?\s*(?:#.*)?$/.test(rest) && !DESCRIBING.test(lead);

/** How often a file brings in or uses a bare word, such as `moment` or `eval`. Many are also words of English. */
export function countWordUses(content: string, word: string, path: string): number {
  if (TEXT.test(path) && !MANIFEST.test(path)) return 0;
  const all = occurrencesOf(content, word, { asPackage: true });
  if (MANIFEST.test(path))
    return all.filter((found) => isDependency(found) || (!DESCRIBING.test(found.lead) && isRun(found, word, false)))
      .length;
  if (SCRIPT.test(path)) return all.filter((found) => isRun(found, word, true)).length;
  if (SETTINGS.test(path))
    return all.filter((found) => isSettingValue(found) || (/\.ya?ml$/.test(path) && isRun(found, word, false))).length;

  const imports = all.filter((found) => !found.isInLongString && isImport(found, word, path)).length;
  const exact = all.filter(({ text }) => text === word);
  const isOwnName = imports === 0 && exact.some((found) => !stringAround(found) && declares(found));
  return imports + (isOwnName ? 0 : exact.filter((found) => isUsedInCode(found, word, path)).length);
}
