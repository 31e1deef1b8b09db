import { expect, test } from 'vitest';
import { maskSecrets } from '../../src/core/secrets';

// Put together here, so that no scanner takes this file for a leak.
const tail = 'a1B2c3D4'.repeat(5);
const pem = (edge) => `-----${edge} RSA PRIVATE KEY-----`;

test.each([
  [`export API_KEY=sk-${tail}`, 'export API_KEY=[masked]'],
  [`키는 sk-ant-${tail}입니다`, '키는 [masked]입니다'],
  [`git clone https://ghp_${tail}@host/x`, 'git clone https://[masked]@host/x'],
  [`id AKIA${'A1'.repeat(8)}.`, 'id [masked].'],
  [`eyJ${tail}.${tail}.${tail} expired`, '[masked] expired'],
  [`a\n${pem('BEGIN')}\n${tail}\n${pem('END')}\nb`, 'a\n[masked]\nb'],
  [`a\n${pem('BEGIN')}\n${tail}`, 'a\n[masked]'],
  ['DB_PASSWORD="two words" npm test', 'DB_PASSWORD=[masked] npm test'],
  ['{"client_secret": "hunter22"}', '{"client_secret": [masked]}'],
  ['비밀번호: hunter22', '비밀번호: [masked]'],
  ['mysql --password hunter22 -v', 'mysql --password [masked] -v'],
  [`curl -H "Authorization: Bearer ${tail}"`, 'curl -H "Authorization: Bearer [masked]"'],
  ['curl -u admin:hunter22 localhost', 'curl -u admin:[masked] localhost'],
  ['postgres://app:p4ss@db/main', 'postgres://app:[masked]@db/main'],
  ['postgres://app:p@ss@db/main', 'postgres://app:[masked]@db/main'],
  ['DB_PASSWORD=a,b;c npm test', 'DB_PASSWORD=[masked];c npm test'],
  [`SECRET="${'x'.repeat(600)}" run`, 'SECRET=[masked] run'],
  ['mysql -u app -phunter22 main', 'mysql -u app -p[masked] main'],
  ['docker login -u app -p hunter22 host', 'docker login -u app -p [masked] host'],
  ['The password is hunter22.', 'The password is [masked].'],
  ['비밀번호는 hunter22야', '비밀번호는 [masked]야'],
  [`SECRET_KEY_BASE=${tail} rails s`, 'SECRET_KEY_BASE=[masked] rails s'],
  [`curl -H "Authorization: token ${tail}"`, 'curl -H "Authorization: token [masked]"'],
  [`curl -H "Cookie: sid=${tail}; a=b" x`, 'curl -H "Cookie: sid=[masked]" x'],
  [`localhost/a?sig=${tail}&b=1`, 'localhost/a?sig=[masked]&b=1'],
  [`use ya29.${tail}`, 'use [masked]'],
  ['SECRET="cut off', 'SECRET=[masked] off'],
])('a secret is masked (case %#)', (text, masked) => {
  expect(maskSecrets(text)).toBe(masked);
  expect(maskSecrets(masked)).toBe(masked);
});

test.each([
  'Rotate the token: expires early',
  'if (token === other) return',
  'Use a Bearer token for the task-management-dashboard',
  'sk-learn-compatible-estimators',
  'npm_config_registry is set',
  'http://localhost:3000/@me',
  'docker run -u 1000:1000 app',
  'docker run -p 3306:3306 mysql && mysql -u app -p main',
  'The token is expired, and the password is hashed',
  '비밀번호: 변경 화면을 만든다',
])('%s is left alone', (text) => {
  expect(maskSecrets(text)).toBe(text);
});
