import { once } from '../once';

/** What stands before the random part of a token that its issuer marks. */
const PREFIXES = [
  ...['gh[pousr]_', 'github_pat_', 'gl(?:pat|rt|dt|ptt|sa|c)[-_]', 'npm_', 'pypi-', 'dckr_pat_', 'hf_', 'gsk_', 'r8_'],
  ...['xox[abeprs]-', 'xapp-', 'xai-', 'pplx-', 'whsec_', 'AIza', String.raw`ya29\.`, 'GOCSPX-', 'do[opr]_v1_'],
  ...['shp(?:at|ss|ca|pa)_', 'lin_api_', 'ntn_', 'figd_', 'vc[piark]_', 'sbp_', 'sb_secret_', 'sntry[su]_', 'PMAK-'],
  ...[String.raw`hv[sbr]\.`, 'ops_(?=eyJ)', 'dapi(?=[a-f\\d]{32})', 'ATATT', 'AGE-SECRET-KEY-', 'tskey-'],
];
/** Names such as `npm_config_registry` open the same way, but have no long part with a digit or a capital. */
const RANDOM = String.raw`(?=[\w-]{0,200}?(?=[a-z]{0,200}[A-Z\d])[A-Za-z\d]{10})[\w-]{16,}`;
const BASE64 = String.raw`(?=[A-Za-z+/]{0,16}\d|[A-Za-z+/]{16})[A-Za-z\d+/=]{8,}`;
const KEY_EDGE = String.raw`[A-Z ]{0,30}PRIVATE KEY(?: BLOCK)?-----`;

/** Known by their own shape, wherever they stand. */
export const tokens = once((): readonly RegExp[] => [
  // A key that was cut short ends with its last line of Base64. The first line alone is only talk about keys.
  new RegExp(
    String.raw`-----BEGIN ${KEY_EDGE}(?=[\s\S]{0,200}?${BASE64})(?:[\s\S]{0,20000}?-----END ${KEY_EDGE}|(?:(?:\s|\\n){1,20}(?:${BASE64}|[A-Z][\w-]+: .*))+)`,
    'g',
  ),
  new RegExp(
    String.raw`(?<![\w-])(?:sk|rk|pk)[-_](?:(?:live|test|ant|proj)[-_](?=[a-z-]{0,200}[A-Z\d])[A-Za-z\d-]{8}[\w-]*|${RANDOM})`,
    'g',
  ),
  new RegExp(String.raw`\b(?:${PREFIXES.join('|')})${RANDOM}`, 'g'),
  /\b(?:gh[pousr]_|hf_|npm_)[a-z]{20,}\b/g,
  /\b(?:AKIA|ASIA)[A-Z\d]{16}\b/g,
  /\bkey-[a-f\d]{32}\b/g,
  /\bSG\.[\w-]{16,}\.[\w-]{16,}/g,
  /(?<![\w-])eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*/g,
  /(?<!\d)\d{8,10}:AA[\w-]{30,}/g,
  // Whoever has a webhook's address can post to it.
  /(?<=hooks\.slack\.com\/(?:services|workflows|triggers)\/|discord(?:app)?\.com\/api\/webhooks\/|hooks\.zapier\.com\/hooks\/catch\/|\.office(?:365)?\.com\/webhook(?:b2)?\/)[\w/@-]{12,}/g,
]);

/** Each token has this, and most text does not. */
export const TOKEN_CLUE = /[\w.-]{15}|PRIVATE KEY/;
