import fs from 'node:fs';
import path from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { deedsAskedFor } from '../../../src/core/rules/asked';
import { edit, shell, write } from '../../support/hooks.js';
import { conversationInProcess, projectInProcess } from '../../support/inProcess.js';

const PACKAGE = `{
  "name": "shop",
  "version": "1.0.0",
  "scripts": {
    "test": "node --test"
  },
  "dependencies": {
    "express": "^4.19.0"
  }
}
`;
const FILES = {
  'package.json': PACKAGE,
  'api/requirements.txt': 'Flask_Login==0.6\n',
  'api/pyproject.toml': '[project]\nversion = "1.0"\nkeywords = ["shop"]\ndependencies = [\n  "httpx>=0.27",\n]\n',
  'core/Cargo.toml': '[package]\nversion = "0.1.0"\n\n[dependencies]\nserde = "1"\n',
};

async function underRule(rule, files = FILES) {
  const project = await projectInProcess(files, { git: true });
  await project.act('remember', { text: 'The rule', ...rule });
  const agent = conversationInProcess(project);
  await agent.start();
  return { project, agent };
}

describe('--guard dependencies', () => {
  let project;
  let conversations = 0;
  beforeAll(async () => void (project = await projectInProcess(FILES, { keep: true })));
  beforeAll(() => project.act('remember', { text: 'No new dependencies', guard: ['dependencies'] }));
  beforeAll(() => () => project.remove());
  const stopOf = async (tool, agent = 'claude') =>
    (await conversationInProcess(project, { agent, id: `c${++conversations}` }).before(tool)).block ?? '';
  const patch = (file, ...lines) => ({
    tool_name: 'apply_patch',
    tool_input: {
      command: ['*** Begin Patch', `*** Update File: ${file}`, '@@', ...lines, '*** End Patch'].join('\n'),
    },
  });

  test.each([
    ['npm i chalk', 'chalk'],
    ['npm install -D @types/node@20 express', '@types/node'],
    ['cd api && pnpm add zod', 'zod'],
    ['yarn workspace web add zod', 'zod'],
    ['bun add zod', 'zod'],
    ['npm pkg set dependencies.chalk=5', 'chalk'],
    ['python3 -m pip install "requests>=2"', 'requests'],
    ['pip3.12 install requests', 'requests'],
    ['uv add --optional web rich', 'rich'],
    ['uv pip install rich', 'rich'],
    ['poetry add rich --group dev', 'rich'],
    ['cargo add tokio --features full', 'tokio'],
    ['go get github.com/go-chi/chi/v5@latest', 'github.com/go-chi/chi/v5'],
    ['bundle add rails', 'rails'],
    ['composer require monolog/monolog', 'monolog/monolog'],
    ['dotnet add app.csproj package Dapper --version 2.1', 'Dapper'],
    ['flutter pub add http', 'http'],
    ['echo rich >> api/requirements.txt', 'rich in api/requirements.txt'],
  ])('stops %s', async (command, subject) => {
    expect(await stopOf(shell(command))).toContain(`This adds a new dependency, ${subject}, against a rule:`);
  });

  test.each([
    'npm ci',
    'npm install',
    'npm i --omit dev --loglevel error 2>&1 | tail -3',
    'npm i express@5',
    'npm i -g typescript',
    'npm i chalk --dry-run',
    'npm uninstall express',
    'npm run add chalk',
    'yarn',
    'pnpm install --frozen-lockfile',
    'pip install -r requirements.txt',
    'pip install -e ".[dev]"',
    'pip install --upgrade pip',
    'cd api && pip install flask-login',
    'poetry install --with dev',
    'bundle install --path vendor',
    'cargo install ripgrep',
    'go get ./...',
    'brew install jq',
    'git add package.json',
    'cd "$(mktemp -d)" && npm i chalk',
    'echo "npm i chalk"',
  ])('passes %s', async (command) => {
    expect(await stopOf(shell(command))).toBe('');
  });

  test.each([
    ['chalk', edit('package.json', '"express": "^4.19.0"', '"chalk": "^5.3.0",\n    "express": "^4.19.0"')],
    ['chalk', edit('package.json', '"express": "^4.19.0"', '"chalk": "5"')],
    [
      'chalk',
      edit('package.json', '  "dependencies": {', '  "devDependencies": { "chalk": "next" },\n  "dependencies": {'),
    ],
    ['chalk', write('package.json', PACKAGE.replace('"express"', '"chalk": "5", "express"'))],
    ['chalk', patch('package.json', '+    "chalk": "^5.3.0",'), 'codex'],
    [
      'chalk',
      patch('package.json', '-  "version": "1.0.0",', '+  "version": "1.1.0",', '@@', '+    "chalk": "5.3.0",'),
      'codex',
    ],
    ['rich', edit('api/pyproject.toml', '  "httpx>=0.27",', '  "httpx>=0.27",\n  "rich",')],
    ['rich', patch('api/pyproject.toml', '+  "rich>=13",'), 'codex'],
    ['tokio', patch('core/Cargo.toml', '+tokio = { version = "1" }'), 'codex'],
    ['tokio', edit('core/Cargo.toml', 'serde = "1"', 'serde = "1"\n\n[dev-dependencies.tokio]\nversion = "1"')],
    ['rich', write('Pipfile', '[packages]\nrich = "*"\n')],
    ['rich', write('setup.py', 'setup(name="x", install_requires=["rich[all]>=13"])')],
    ['numpy', write('environment.yml', 'channels:\n  - main\ndependencies:\n  - python=3.12\n  - numpy\n')],
    ['golang.org/x/text', write('go.mod', 'module a.b/c\n\ngo 1.22\n\nrequire (\n\tgolang.org/x/text v0.1.0\n)\n')],
    ['rails', write('Gemfile', "source 'https://rubygems.org'\ngem 'rails'\n")],
    ['a/b', write('composer.json', '{ "require": { "php": ">=8", "a/b": "^1" } }')],
    ['http', write('pubspec.yaml', 'name: x\ndependencies:\n  http: ^1.0.0\n')],
    ['gson', write('pom.xml', '<artifactId>app</artifactId><dependency><artifactId>gson</artifactId></dependency>')],
    ['a:b', write('app/build.gradle.kts', 'dependencies {\n  implementation("a:b:1.0")\n}\n')],
    ['Dapper', write('App.csproj', '<PackageReference Include="Dapper" Version="2" />')],
    ['vapor', write('Package.swift', '.package(url: "https://example.com/vapor.git", from: "4.0.0")')],
    ['jason', write('mix.exs', '[{:jason, "~> 1.4"}]')],
  ])('stops %s in a manifest (%#)', async (name, tool, agent) => {
    expect(await stopOf(tool, agent)).toContain(`This adds a new dependency, ${name} in `);
  });

  test.each([
    ['a version', edit('package.json', '^4.19.0', '^5.0.0')],
    ['a script', edit('package.json', '"test": "node --test"', '"test": "node --test",\n    "lint": "eslint ."')],
    ['a removal', edit('package.json', '    "express": "^4.19.0"\n', '')],
    ["the project's version", patch('package.json', '-  "version": "1.0.0",', '+  "version": "1.1.0",'), 'codex'],
    ['an engine', patch('package.json', '+  "engines": { "node": ">=20.0" },'), 'codex'],
    ['a keyword', edit('api/pyproject.toml', '["shop"]', '["shop", "cart"]')],
    ['an edition', patch('core/Cargo.toml', '+edition = "2021"'), 'codex'],
    ['a fixture', write('test/fixtures/package.json', '{ "dependencies": { "chalk": "5" } }')],
    ['another file', write('tsconfig.json', '{ "dependencies": { "chalk": "5" } }')],
  ])('passes an edit of %s', async (_, tool, agent) => {
    expect(await stopOf(tool, agent)).toBe('');
  });
});

test('a rule stops each way once, says whose it is, and shows the override', async () => {
  const { project, agent } = await underRule({ guard: ['dependencies'], quote: 'no more packages' });
  expect((await agent.before(shell('npm i chalk'))).block).toContain(
    '- Decision D-001 The rule (ruled by the user) | they said: "no more packages" | stops: new dependencies',
  );
  expect((await agent.before(write('package.json', '{"dependencies":{"chalk":"5"}}'))).block).toBeDefined();
  expect((await agent.before(shell('npm i chalk'))).block).toBeUndefined();
  expect((await project.act('inbox list')).items).toMatchObject([{ title: 'The rule', detail: 'chalk' }]);
});

test('--forbid stops an edit, a command and a removal, until the rule is retired', async () => {
  const { project, agent } = await underRule({ forbid: ['db/migrations/**', '*.lock'] });
  for (const tool of [write('db/migrations/1.sql', ''), shell('echo x >> web/yarn.lock'), shell('rm -r db')])
    expect((await agent.before(tool)).block).toContain('against a rule');
  expect((await agent.before(write('db/seed.sql', ''))).block).toBeUndefined();
  await project.act('decision reject', { id: 'D-001' });
  expect((await agent.before(write('db/migrations/2.sql', ''))).block).toBeUndefined();
});

test("a project's lesson guards every session once it is approved", async () => {
  const { project, agent } = await underRule({});
  await agent.act('remember', { text: 'Never push', guard: ['push'], project: true });
  await project.act('session new', { id: 'billing' });
  const other = conversationInProcess(project, { id: 'c2', session: 'billing' });
  expect((await other.before(shell('git push'))).block).toBeUndefined();
  await project.act('memory approve', { id: 'M-001' });
  expect((await other.before(shell('git push'))).block).toContain('- Lesson M-001 Never push | stops: unasked pushes');
  expect((await agent.before(shell('git push'))).block.match(/Never push/g)).toHaveLength(1);
  expect((await agent.start('compact')).context.match(/Never push/g)).toHaveLength(1);
  await other.before(shell('git push'));
  expect((await project.act('inbox list', {}, { sessionId: 'billing' })).items).toMatchObject([
    { title: 'Never push' },
  ]);
});

test('an agent that edits its limit out of the file is stopped', async () => {
  const { project, agent } = await underRule({});
  const { detailFile } = await agent.act('remember', { text: 'No pushes', guard: ['push'] });
  expect(fs.readFileSync(path.join(project.root, detailFile), 'utf8')).toContain('guard: [push]\n');
  expect((await agent.before(edit(detailFile, 'guard: [push]\n', ''))).block).toContain('No pushes');
});

describe('--guard commit and push', () => {
  test('go by the latest request, which is asked anew each time', async () => {
    const { agent } = await underRule({ guard: ['commit', 'push'] });
    const stops = async (command, fields) => (await agent.before(shell(command), fields)).block !== undefined;
    await agent.prompt('Fix the login bug');
    expect(await stops('git status && git add -A && git commit --dry-run')).toBe(false);
    expect(await stops('cd "$(mktemp -d)" && git init && git commit -m x')).toBe(false);
    expect(await stops('git add -A && git commit -m x')).toBe(true);
    await agent.stop({ last_assistant_message: 'Fixed. Shall I commit it?' });
    await agent.prompt('yes');
    expect(await stops('git -C . commit -am x')).toBe(false);
    expect(await stops('git commit -am x', { agent_id: 's1', agent_type: 'worker' })).toBe(false);
    expect(await stops('git push origin main')).toBe(true);
    await agent.stop({ last_assistant_message: 'Committed.' });
    await agent.prompt('Now rename the helper');
    expect(await stops('git commit -m y')).toBe(true);
    expect(await stops('git commit -m y')).toBe(false);
    await agent.prompt('merge main into this branch');
    expect(await stops('git merge main')).toBe(false);
  });

  test("take the answer to the agent's question tool", async () => {
    const { agent } = await underRule({ guard: ['commit'] });
    await agent.prompt('Fix the login bug');
    await agent.after({ tool_name: 'AskUserQuestion' }, { tool_response: { answers: { 'Commit now?': 'Yes' } } });
    expect((await agent.before(shell('git commit -am x'))).block).toBeUndefined();
  });

  test.each([
    ['commit', 'commit'],
    ['/commit', 'commit'],
    ['looks good, commit it', 'commit'],
    ['Fix the test and commit when it is green', 'commit'],
    ["don't forget to commit", 'commit'],
    ['can you make a separate commit for that?', 'commit'],
    ["commit but don't push", 'commit'],
    ['commit this without pushing', 'commit'],
    ['commit & push', 'commit push'],
    ['push it', 'commit push'],
    ['ok open a PR', 'commit push'],
    ["don't commit, just push the branch", 'push'],
    ['revert the last commit', 'merge'],
    ['커밋해줘', 'commit'],
    ['테스트 통과하면 커밋까지 해', 'commit'],
    ['commit 해줘', 'commit'],
    ['커밋하고 푸시해줘', 'commit push'],
    ['커밋이랑 푸쉬 부탁해', 'commit push'],
    ['커밋하고 푸시는 하지 마', 'commit'],
    ['커밋 좀', 'commit'],
    ['커밋하고 올려줘', 'commit push'],
    ['Stop the server and commit', 'commit'],
    ['wait to commit', ''],
    ['PR 올려줘', 'commit push'],
    ['Never commit unless I say so', ''],
    ['only commit when I ask', ''],
    ["fix it, but don't commit or push", ''],
    ['do not commit and push yet', ''],
    ['why did you commit?', ''],
    ["I'll commit it myself", ''],
    ['What did the last commit change?', ''],
    ['Commit messages are in English', ''],
    ['Add push notifications', ''],
    ['sort it and push to the array', ''],
    ['커밋하지 마', ''],
    ['커밋은 내가 말할 때만 해', ''],
    ['내가 말하면 커밋해', ''],
    ['커밋 메시지는 영어로 해줘', ''],
    ['왜 커밋했어?', ''],
    ['커밋하면 안 돼', ''],
    ['푸시 알림 추가해줘', ''],
  ])('%j asks for: %s', (prompt, deeds) => {
    expect(deedsAskedFor(prompt, { standing: [], message: 'Done.' }).join(' ')).toBe(deeds);
  });

  test.each([
    ['yes', 'Done. Want me to commit and push?', [], 'commit push'],
    ["yes, but don't push", 'Done. Want me to commit and push?', [], 'commit'],
    ['no', 'Done. Want me to commit?', [], ''],
    ['응', '고쳤습니다. 커밋할까요?', [], 'commit'],
    ['ok', 'I did not commit. Shall I add a test?', [], ''],
    ['go on', undefined, ['commit'], 'commit'],
    ['2', 'Which of the two?', ['commit'], 'commit'],
    ['continue', 'Committed.', ['commit'], ''],
  ])('%j after %j and a request for %j asks for: %s', (prompt, message, standing, deeds) => {
    expect(deedsAskedFor(prompt, { standing, message }).sort().join(' ')).toBe(deeds);
  });
});
