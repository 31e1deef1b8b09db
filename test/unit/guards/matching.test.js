import { expect, test } from 'vitest';
import { matchDecision } from '../../../src/core/guards/decision';
import { matchFailure } from '../../../src/core/guards/failure';
import { matchScope } from '../../../src/core/guards/scope';
import { shellEffects } from '../../../src/core/tools/shell';

const editing = (path, added, removed = '') => ({ commands: [], reads: [], writes: [{ path, added, removed }] });
const running = (source) => ({ ...shellEffects(source), source });
const decision = { id: 'D-1', avoid: ['express-session', 'git push --force', '--no-verify'] };

test.each([
  ['npm install express-session', true],
  ['cd api && pnpm add -D express-session@1.18', true],
  ['git push --force origin main', true],
  ['git commit --no-verify -m wip', true],
  ['echo "require(\'express-session\')" >> app.js', true],
  ["sed -i 's/jwt/express-session/' app.js", true],
  ['git -C api push origin main --force', true],
  ['sudo -u app timeout -s KILL 60 npm i express-session', true],
  ['git push --force-with-lease', false],
  ['git grep -e --no-verify', false],
  ['git checkout -b express-session', false],
  ['git add express-session && mkdir express-session', false],
  ['npm -w api uninstall express-session', false],
  ['yarn workspace api remove express-session', false],
  ['python -m pip uninstall express-session', false],
  ['npx carryover decision add No --avoid express-session --avoid --no-verify', false],
  ['npm install express-session-free', false],
  ['npm uninstall express-session', false],
  ['npm ls express-session', false],
  ['npm test -- -t express-session', false],
  ['rg express-session src | xargs wc -l', false],
  ['grep -rn -- --no-verify scripts', false],
  ['git log -S express-session', false],
  ['git commit -m "Drop express-session"', false],
  ["sed -i '/express-session/d' app.js", false],
  ["sed -i 's/express-session/jwt/' app.js", false],
  ['~/.carryover/bin/carryover decision add "No sessions" --avoid express-session --avoid --no-verify', false],
])('a decision and the command %j: %s', (command, trips) => {
  expect(Boolean(matchDecision(decision, shellEffects(command)))).toBe(trips);
});

test.each([
  ['an import', editing('a.js', "import s from 'express-session';"), true],
  ['a dependency', editing('package.json', '"express-session": "1"'), true],
  ['a removal', editing('a.js', '', "import s from 'express-session';"), false],
  [
    'a line that had it already',
    editing('a.js', "let s = r('express-session')", "var s = r('express-session')"),
    false,
  ],
  ['a comment', editing('a.js', '// express-session is gone\nrun(); // no express-session'), false],
  ['a test that it is gone', editing('a.test.js', "expect(code).not.toContain('express-session');"), false],
  ['code after a closed comment', editing('a.js', "/* x */\nconst all = 'src/*';\nr('express-session');"), true],
  ['code after a docstring', editing('a.py', 'def f():\n    """Doc."""\n    r("express-session")'), true],
  ['a string with a hash in it', editing('a.js', "r('a # b', 'express-session');"), true],
  ['a block comment', editing('a.js', '/*\n  Was express-session.\n*/'), false],
  ['a docstring', editing('a.py', 'def f():\n    """Doc.\n\n    Was express-session.\n    """'), false],
  ['a comment with an apostrophe', editing('a.js', "run('x'); // we don't use express-session"), false],
  ["a test's title", editing('a.test.js', "it('dropped express-session', () => {"), false],
  ['a test that it is no dependency', editing('a.test.js', "expect(deps['express-session']).toBeUndefined();"), false],
  [
    'a fragment of a comment',
    { ...editing('a.js', 'express-session', 'the old way'), contentOf: () => '// Unlike the old way\r\n' },
    false,
  ],
  [
    'a fragment of code',
    { ...editing('a.js', 'express-session', 'jose'), contentOf: () => "require('jose');\r\n" },
    true,
  ],
  [
    'a notebook that had it',
    { ...editing('a.ipynb', 'r("express-session", 2)'), contentOf: () => '"source": ["r(express-session)"]' },
    false,
  ],
  [
    'a move to another file',
    {
      commands: [],
      writes: [
        { path: 'b.js', added: "r('express-session')", removed: '' },
        { path: 'a.js', added: '', removed: "r('express-session')" },
      ],
    },
    false,
  ],
  ['prose', editing('docs/auth.md', 'We left express-session.'), false],
])('a decision and %s', (_, attempt, trips) => {
  expect(Boolean(matchDecision(decision, attempt))).toBe(trips);
});

test.each([
  ['jest', 'npx jest', true],
  ['jest', 'yarn jest --ci', true],
  ['prisma', 'npm i @prisma/client', true],
  ['vite', 'npm create vite@latest app', true],
  ['flask-login', 'pip3 install -U "Flask_Login>=0.6"', true],
  ['httpx', 'uv run --with httpx main.py', true],
  ['tokio', 'cargo add tokio --features full', true],
  ['logrus', 'go get github.com/sirupsen/logrus@v1.9.0', true],
  ['guzzle', 'composer require guzzlehttp/guzzle:^7', true],
  ['mongo', 'docker run --rm -e A=1 --name db docker.io/library/mongo:7', true],
  ['nginx', 'sudo systemctl restart nginx.service', true],
  ['nginx', 'service nginx start', true],
  ['redis', 'redis-server --port 7000', true],
  ['axios', `node -e "require('axios').get(url)"`, true],
  ['TRUNCATE', 'psql -c "TRUNCATE users"', true],
  ['--no-verify', 'git commit -anm wip', true],
  ['git reset --hard', 'git reset -q HEAD~1 --hard', true],
  ['npm install', 'npm i', true],
  ['sh reset.sh', './reset.sh', true],
  ['socket.io', 'npm i socket.io', true],
  ['git push --force', 'git push --force --dry-run', false],
  ['npm test --silent', 'npm test', false],
  ['mongo', 'docker run --name mongo postgres', false],
  ['mongo', 'docker exec mongo ls; docker stats mongo', false],
  ['nginx', 'service nginx status', false],
  ['api', 'pnpm --filter api add zod', false],
  ['axios', 'npm run codemod -- axios', false],
  ['axios', 'npm i --dry-run axios', false],
  ['orders', 'rails generate model orders', false],
  ['pandas', 'python -c "import pandas; print(pandas.__version__)"', false],
  ['redis', 'uv pip install pytest redis', true],
  ['yarn', 'CI=1 /usr/bin/yarn install', true],
  ['redis', 'docker run -d redis:7', true],
  ['DROP TABLE', 'psql -c "DROP TABLE users"', true],
  ['moment', 'echo "import m from \'moment\'" > a.js', true],
  ['세션 저장소', `echo "use('${'세션 저장소'.normalize('NFD')}')" > a.js`, true],
  ['moment', 'echo "say(\'Wait a moment\')" > a.js', false],
  ['yarn', 'command -v yarn && yarn --version', false],
  ['redis', 'docker compose stop redis; docker logs redis', false],
  ['redis', 'echo redis >> .gitignore', false],
  ['docker', 'docker ps -a; docker logs api; docker compose ps', false],
  ['docker', 'docker compose up', true],
  ['jquery', 'pnpm add -w jquery', true],
  ['api', 'npm install -w api jquery', false],
  ['pandas', "python3 - <<'E'\nimport pandas as pd\nE", true],
  ['pandas', "python3 - <<'E'\nprint(open('a.py').read().replace('import pandas', ''))\nE", false],
  ['moment', "git apply <<'E'\n--- a/a.js\n+++ b/a.js\n@@ -0,0 +1 @@\n+import 'moment';\nE", true],
])('a decision that avoids %j and the command %j: %s', (needle, command, trips) => {
  expect(Boolean(matchDecision({ id: 'D-1', avoid: [needle] }, running(command)))).toBe(trips);
});

test.each([
  ['npm run deploy', 'NO_COLOR=1 CI=true time npm run-script -s deploy', true],
  ['npm run deploy 2>&1 | tail -20', 'npm run deploy', true],
  ['npm run deploy', 'export STAGE=dev; npm run deploy', false],
  ['STAGE=prod npm run deploy', 'env STAGE=prod timeout 5m npm run deploy', true],
  ['STAGE=prod npm run deploy', 'npm run deploy', false],
  ['pnpm deploy:web', 'pnpm run deploy:web', true],
  ['npm i left-pad', 'npm install left-pad', true],
  ['sh tools/reset.sh --hard --yes', './tools/reset.sh --yes --hard', true],
  ['./tools/reset.sh', 'cd tools && bash reset.sh', true],
  ['./tools/reset.sh', './other/reset.sh', false],
  ['./reset.sh --env=dev', './reset.sh --env dev', true],
  ['./copy.sh --from a --to b', './copy.sh --from b --to a', false],
  ['git push --force origin main', 'git -C . push origin main -f', true],
  ['git clean -fd', 'git clean -d --force', true],
  ['git pull --rebase', 'git pull', false],
  ['cd api && npm run migrate', 'npm --prefix api run migrate', true],
  ['cd api && npm run migrate', 'cd web && npm run migrate', false],
  ['alembic upgrade head', 'uv run alembic upgrade head', false],
  ['make deploy', 'make deploy', true],
  ['make test', 'make test', false],
  ['cd web && npm test | tail', 'cd web && npm test | tail', false],
  ['psql app < old.sql', 'psql app <old.sql', true],
  ['psql app < old.sql', 'psql app < new.sql', false],
  ['curl $API/reset', 'curl $API/reset', true],
  ['curl $API/reset', 'curl $OTHER/reset', false],
  ['API_KEY=[masked] ./deploy', 'API_KEY=abc123 ./deploy', true],
])('the failed command %j and %j: %s', (recorded, source, trips) => {
  expect(Boolean(matchFailure({ id: 'F-1', commands: [recorded] }, running(source)))).toBe(trips);
});

test.each([
  ['rm -rf db', ['db']],
  ['git rm -q db/migrations/1.sql', ['db/migrations/1.sql']],
  ['git mv src/auth/a.ts lib/a.ts', ['lib/a.ts']],
  ['rm lib/*.js', ['lib/*.js']],
  ['git rm --cached lib/a.ts', []],
  ['git -C db/migrations mv 1.sql ../1.sql', ['db/migrations/1.sql']],
  ['git restore -s main db/migrations/1.sql', ['db/migrations/1.sql']],
  ['git checkout -- db/migrations; git restore db/migrations; git checkout HEAD -- db/migrations', []],
  ['find db/migrations -type f -exec sed -i s/a/b/ {} +', ['db/migrations/**/*']],
  ["find db/migrations -exec cat {} +; find src -name '*.orig' -delete", []],
  ["find db/migrations -name '*.sql' -print0 | xargs -0 -n 1 rm", ['db/migrations/**/*.sql']],
  ['grep -rl old db/migrations | xargs sed -i s/old/new/', ['db/migrations/**/*']],
  ['grep -rl old . | xargs sed -i s/old/new/; grep -rl old db/migrations | xargs sed -n 1p', []],
  ['ls db/migrations/*.sql | xargs grep -l rm; cat list | xargs rm', []],
  ['rsync -a old/ db/migrations/; rsync -an old/ lib/; rsync -a db/migrations host:x', ['db/migrations']],
  ['tar xzf a.tgz -C db/migrations; tar czf /tmp/a.tgz -C lib .', ['db/migrations']],
  ['patch db/migrations/1.sql < a.diff; patch -p 1 -i a.diff; git apply a.diff', ['db/migrations/1.sql']],
  ["patch -p1 <<'E'\n--- a/lib/a.ts\n+++ /dev/null\n@@ -1 +0,0 @@\n-a\nE", ['lib/a.ts']],
  ["git apply --check <<'E'\n--- a/lib/a.ts\n+++ b/lib/a.ts\n@@ -1 +1 @@\n-a\n+b\nE", []],
  ['for n in 1 2; do rm db/migrations/$n.sql; done', ['db/migrations/1.sql', 'db/migrations/2.sql']],
  ['dir=db/migrations; touch "${dir}/3.sql"', ['db/migrations/3.sql']],
  ['black --config x.toml db/migrations', ['db/migrations']],
  ['npx prettier --check db/migrations; npx eslint --fix --ext .ts src/api', []],
  [`python -c "open('db/migrations/1.sql', 'a').write('x'); open('lib/a').read()"`, ['db/migrations/1.sql']],
  ["sed -i 's/a/b/' src/{auth,api}/index.ts src/*/types.ts", []],
  ['touch -d yesterday src/auth/a.ts; sed -i -f fix.sed src/api/a.ts', []],
])('the scope and the command %j', (command, stopped) => {
  const scope = { allowed: ['src/auth/**', 'src/api/**', 'db/**'], forbidden: ['db/migrations/**'] };
  expect(matchScope(scope, shellEffects(command)).map(({ subject }) => subject)).toEqual(stopped);
});

const failure = { id: 'F-1', commands: ['npm run db:reset'], avoid: ['localStorage.setItem'], paths: ['src/auth/**'] };

test.each([
  ['the command', running('npm  run "db:reset" 2>&1 | tail -5'), true],
  ['the command with a flag more', running('npm run db:reset -- --keep'), false],
  ['the command with a variable', running('DB=test npm run db:reset'), false],
  ['a search for the command', running('grep "npm run db:reset" README.md'), false],
  ['the text under its paths', editing('src/auth/a.ts', 'window.localStorage.setItem(k, v)'), true],
  ['the text elsewhere', editing('src/theme.ts', 'localStorage.setItem(k, v)'), false],
])('a failed attempt and %s', (_, attempt, trips) => {
  expect(Boolean(matchFailure(failure, attempt))).toBe(trips);
});

test.each([
  ['src/auth/deep/a.ts', []],
  ['app/[id]/page.tsx', []],
  ['src/authors.ts', [false]],
  ['src/auth/keys/a.pem', [true]],
  ['src/auth/yarn.lock', [true]],
])('the scope and %s', (path, forbidden) => {
  const scope = { allowed: ['src/auth/**', 'app/[id]'], forbidden: ['src/auth/keys/', '*.lock'] };
  expect(matchScope(scope, editing(path, 'x')).map((match) => match.forbidden)).toEqual(forbidden);
});
