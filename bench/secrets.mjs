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
  ['heroku config:set STRIPE_SECRET=§', random(32)],
  ['export CLOUDFLARE_API_TOKEN=§', random(40)],
  ['docker run -e POSTGRES_PASSWORD=§ postgres', 'marmalade'],
  ['spring.datasource.password=§', 'marmalade'],
  ['dotnet nuget push a.nupkg -k §', random(32)],
  ['openai.api_key = "§"', random(32)],
  ["headers: { 'X-Auth-Token': '§' }", hex(32)],
  ['DD_API_KEY=§ npm start', hex(32)],
  ['gh secret set DEPLOY_KEY --body §', random(32)],
  ['vault login §', `hvs.${random(24)}`],
  ['ngrok config add-authtoken §', random(48)],
  ['smtp://mailer:§@mail:587', 'Spring2025'],
  ['Data Source=db;User ID=sa;Password=§;', 'Spring2025!'],
  ['http -a admin:§ localhost', 'Spring2025'],
  ['ldapsearch -D cn=admin -w §', 'Spring2025'],
  ['terraform apply -var db_password=§', 'marmalade'],
  ['helm install app --set auth.rootPassword=§', 'marmalade'],
  ['wandb login §', hex(40)],
  ['my login is admin / §', 'Spring2025!'],
  ['DB 비번 §로 접속', 'Spring2025'],
  ['"refresh_token": "§"', random(60)],
  ['JWT_SECRET: §', 'marmaladeontoast'],
  ['Ocp-Apim-Subscription-Key: §', hex(32)],
  ['twine upload -u __token__ -p §', `pypi-${random(80)}`],
  ['new Stripe("§")', `rk_live_${random(24)}`],
];
const UNSEEN_ORDINARY = [
  'password: z.string().min(8)',
  'const secret = crypto.randomBytes(32)',
  'token = request.headers.get("Authorization")',
  'withCredentials: true',
  'SECRET_KEY=changeme',
  'api_key: ${API_KEY}',
  'Store the refresh token: httpOnly, secure',
  'PASSWORD_RESET_TIMEOUT=3600',
  'git checkout feature/token-refresh-2024',
  'secret: !Ref DbSecret',
  'ssh-keygen -t ed25519 -N ""',
  '<input type="password" name="password">',
  'Authorization: Bearer ACCESS_TOKEN',
  'cache key=linux-node20-a1',
  'passwordField = form.elements[2]',
  'token_type=bearer',
  'kubectl get secret db-credentials -o yaml',
  'docker login --password-stdin ghcr.io',
  'design token: color-primary-500',
  'ALTER USER app WITH PASSWORD NULL',
  'credentials=default_credentials',
  'The secret is HS256 signed',
  'access_key_id=None',
  '토큰은 15분마다 갱신한다',
  'API 키는 환경 변수로 받는다',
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
