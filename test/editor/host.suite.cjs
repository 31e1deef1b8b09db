// Runs inside the extension host, on the project that host.test.js makes.
const assert = require('node:assert/strict');
const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');
const { setTimeout: pause } = require('node:timers/promises');
const vscode = require('vscode');

const extension = vscode.extensions.getExtension('carryover.carryover');
const root = vscode.workspace.workspaceFolders[0].uri.fsPath;
const uriOf = (file) => vscode.Uri.file(path.join(root, file));
const write = (file, text) => fs.writeFileSync(path.join(root, file), text);
const PLAN = 'store/login/PLANS.md';

async function eventually(check) {
  for (const deadline = Date.now() + 60_000; ; await pause(50)) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

async function askAt(command, file, text) {
  const document = await vscode.workspace.openTextDocument(uriOf(file));
  const position = document.positionAt(document.getText().indexOf(text) + text.length - 1);
  return vscode.commands.executeCommand(command, document.uri, position);
}

async function hoverAt(file, text) {
  const hovers = await askAt('vscode.executeHoverProvider', file, text);
  return hovers.flatMap(({ contents }) => contents.map(({ value }) => value.replace(/[\\*]/g, ''))).join();
}

async function definitionAt(file, text) {
  // The editor's own Markdown support defines a heading as itself, with a plain location.
  const links = (await askAt('vscode.executeDefinitionProvider', file, text)).filter(({ targetUri }) => targetUri);
  return links.map((link) => `${path.relative(root, link.targetUri.fsPath)}:${link.targetRange.start.line + 1}`).join();
}

const problemsOf = (file) => vscode.languages.getDiagnostics(uriOf(file));
const ourProblems = (file) => problemsOf(file).filter(({ source }) => source === 'Carryover');
const problemLines = (file) => ourProblems(file).map(({ range }) => range.start.line + 1);

const CASES = {
  'a store that git ignores activates the extension': () => eventually(() => assert.ok(extension.isActive)),

  async 'every command of the manifest is registered'() {
    const registered = await vscode.commands.getCommands();
    const declared = extension.packageJSON.contributes.commands.map(({ command }) => command);
    assert.deepEqual(
      declared.filter((command) => !registered.includes(command)),
      [],
    );
  },

  'an old launcher is brought up to date': () =>
    eventually(() => {
      const installed = JSON.parse(
        fs.readFileSync(path.join(os.homedir(), '.carryover/runtime/installed.json'), 'utf8'),
      );
      assert.deepEqual(installed, { version: extension.packageJSON.version, node: process.execPath, earlierNodes: [] });
    }),

  async 'a hover shows the record that an id names'() {
    assert.equal(
      await hoverAt(PLAN, 't-1'),
      'T-001 Endpoint\n\nTicket · Blocked\n\nReason: no keys\n\nCriteria met: 1/2',
    );
    assert.equal(await hoverAt(PLAN, 'D-001'), 'D-001 Use JWT\n\nDecision · Active');
    assert.equal(await hoverAt(PLAN, 'F-001'), 'F-001 localStorage\n\nFailed attempt\n\nWhy: another origin');
    assert.match(await hoverAt(PLAN, 'shop/T-001'), /^T-001 Cart/);
    assert.match(await hoverAt('docs/LOG.md', 'T-001'), /^T-001 Endpoint/);
  },

  async 'an id is never guessed: not in a session that is gone, nor outside the store'() {
    assert.equal(await hoverAt(PLAN, 'gone/T-001'), '');
    assert.equal(await hoverAt('README.md', 'T-001'), '');
  },

  async 'Go to Definition leads to the detail file, and from there to the index'() {
    const detail = 'store/login/tickets/T-001-endpoint.md';
    assert.equal(await definitionAt(PLAN, 't-1'), `${detail}:1`);
    assert.equal(await definitionAt(detail, 'T-001'), 'store/login/TICKETS.md:1');
    assert.equal(await definitionAt(PLAN, 'shop/T-001'), 'store/shop/TICKETS.md:3');
    assert.equal(await definitionAt(PLAN, 'F-001'), 'docs/LOG.md:1');
  },

  async 'a problem shows at its line, and goes with its session'() {
    const file = 'store/shop/TICKETS.md';
    write(file, '- [ ] T-001 Cart\n\n```\n- [ ] T-002 Hidden\n');
    await eventually(() => assert.deepEqual(problemLines(file), [3]));
    fs.rmSync(path.join(root, 'store/shop'), { recursive: true });
    await eventually(() => assert.deepEqual(problemLines(file), []));
  },

  async 'settings that lead out of the project are a problem until they are mended'() {
    write('.carryover.json', '{ "store": "../elsewhere" }');
    await eventually(() => assert.match(ourProblems('.carryover.json')[0].message, /outside the workspace/));
    write('.carryover.json', '{\n  "briefingBytes": 1\n}');
    await eventually(() => assert.deepEqual(problemLines('.carryover.json'), [2]));
    assert.match(await hoverAt(PLAN, 'D-001'), /Use JWT/);
  },

  'the schema explains a setting': () =>
    eventually(async () => {
      await vscode.window.showTextDocument(uriOf('.carryover.json'));
      assert.match(await hoverAt('.carryover.json', 'briefingBytes'), /size limit of the briefing/);
    }),

  async 'Start Agent Session with arguments asks nothing, and launches by argument list'() {
    await vscode.commands.executeCommand('carryover.startAgentSession', {
      session: 'login',
      agent: 'wait',
      ticket: 'T-001',
    });
    const terminal = vscode.window.terminals.find(
      ({ creationOptions }) => creationOptions.name === 'login · T-001 · wait',
    );
    const { shellPath, shellArgs, env } = terminal.creationOptions;
    assert.deepEqual([path.basename(shellPath), ...shellArgs], ['sleep', '600']);
    assert.deepEqual([env.CARRYOVER_SESSION, env.CODEX_SESSION_ID], ['login', 'login']);
    terminal.dispose();
  },
};

exports.run = async () => {
  const failures = [];
  for (const [name, check] of Object.entries(CASES)) {
    try {
      await check();
      console.log(`ok: ${name}`);
    } catch (error) {
      failures.push(`${name}\n${error.stack}`);
    }
  }
  if (failures.length > 0) throw new Error(failures.join('\n\n'));
};
