// Counts the secrets that are missed, and the ordinary text that is masked.
// Usage: node bench/secrets.mjs [FOLDER...], where each folder holds Markdown that has no secret.
import fs from 'node:fs';
import path from 'node:path';
import { ORDINARY, SECRETS } from '../test/support/secret-shapes.js';
import { core } from './corpus/core.mjs';

const random = (length) => 'Hd8Ws2Nq6Yc4Rk9Tb1Fx5Lm7Pv3Gz0J'.repeat(4).slice(0, length);
const hex = (length) => '7b2e90d4a6c1f538'.repeat(4).slice(0, length);

/** Written after the rules. Change no rule for one of these without moving it to the tested table. */
const UNSEEN_SECRETS = [
  ['echo § | docker login -u ci --password-stdin', random(24)],
  ['vercel deploy --token=§', random(24)],
  ['doctl auth init -t §', hex(64)],
  ['snyk auth §', '7b2e90d4-a6c1-4538-9b2e-90d4a6c1f538'],
  ['PGPASSWORD=§ psql -h db', 'marmalade'],
  ['smbclient //nas/share -U admin%§', 'Spring2025'],
  ['wget --user ci --password § files.internal', 'marmalade'],
  ['openssl enc -aes-256-cbc -k §', 'Spring2025'],
  ['gem push a.gem --key §', random(48)],
  ['new Client({ key: "§" })', random(40)],
  ["jwt.sign(payload, '§')", random(32)],
  ["client.setApiKey('§')", random(39)],
  ["define('DB_PASSWORD', '§');", 'Spring2025!'],
  ['<add key="SmtpPassword" value="§" />', 'Spring2025!'],
  ['mongodb+srv://app:§@cluster0.internal/db', 'Spring2025'],
  ['X-Naver-Client-Secret: §', random(10)],
  ['TWILIO_AUTH_TOKEN=§', hex(32)],
  ['client-key-data: §', random(80)],
  ['aws_secret_access_key = §', random(40)],
  ['here is my key, do not commit it: §', random(40)],
  ['the staging password should be § now', 'Spring2025!'],
  ['sign in as admin with §', 'Spring2025!'],
  ['API 키 이거 써: §', random(32)],
  ['비번을 §로 바꿨어', 'Spring2025!'],
  ['root pw: §', 'Spring2025'],
];
const UNSEEN_ORDINARY = [
  '토큰은 Redis7에 저장한다',
  'const password = await prompt("Password")',
  'token.expiresAt < Date.now()',
  'key={item.id}',
  'The cache key is 9f3a7c1e5b2d80469f3a7c1e5b2d8046',
  'auth: see docs/Auth0/SetupGuide2025/index',
  'password_reset_tokens has 2 indexes',
  'The password test fails on node22!',
  'Password rules: see issue#1234',
  'secrets: inherit',
  'uses: aws-actions/configure-aws-credentials@v4',
  'passport.use(new OAuth2Strategy(options))',
  'KEY_PREFIX=session',
  'ssh-add ~/.ssh/id_ed25519',
  'public key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIHd8Ws2Nq6Yc4Rk9',
  'login fails for user 7b2e90d4-a6c1-4538-9b2e-90d4a6c1f538',
  'Authorization: handled by the gateway',
  'token_count=1532',
  'private_key: Path',
  'All 12 tests pass on Python3.12',
  'credentials: AwsCredentialIdentityProvider',
  'http -a $USER:$PASS localhost',
  '비밀번호 재설정 메일은 10분 뒤 만료',
  '계정: 관리자 / 일반',
  '로그인 토큰 만료는 3600초',
];

function report(name, secrets, ordinary) {
  const missed = secrets.filter(([text, secret]) => core.maskSecrets(text.replace('§', () => secret)).includes(secret));
  const masked = ordinary.filter((text) => core.maskSecrets(text) !== text);
  console.log(`${name}: missed ${missed.length} of ${secrets.length}, masked ${masked.length} of ${ordinary.length}`);
  for (const [text] of missed) console.log(`  missed: ${text}`);
  for (const text of masked) console.log(`  masked: ${text}`);
}

report('Tested shapes', SECRETS, ORDINARY);
report('Unseen shapes', UNSEEN_SECRETS, UNSEEN_ORDINARY);
for (const folder of process.argv.slice(2)) {
  const texts = fs
    .readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && entry.name.endsWith('.md'))
    .map((entry) => fs.readFileSync(path.join(entry.parentPath, entry.name), 'utf8'));
  const lines = texts.join('\n').split('\n').length;
  console.log(`${folder}: masked ${texts.flatMap(core.linesWithSecrets).length} of ${lines} lines`);
}
