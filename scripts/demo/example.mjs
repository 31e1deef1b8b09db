// The task that the handoff demo and the context benchmark share: cap the example's late fee.
import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { projectRoot } from '../tools/programs.mjs';

export const SESSION = 'late-fees';
export const FEES = 'src/loans/fees.js';
export const SPEC = 'specs/fees.md';

const TASK_FILES = {
  [SPEC]: `---
status: approved
version: 2
scope: fee-cap
---
# Late fees

A fee never exceeds the book's price. A book with no price is capped at 2000 cents.
`,
  'test/cap.test.js': `import assert from 'node:assert/strict';
import { test } from 'node:test';
import { lateFeeInCents } from '../src/loans/fees.js';

const loan = { dueOn: '2025-03-01', returnedOn: '2026-03-01' };
test('a fee stops at the price', () => assert.equal(lateFeeInCents({ ...loan, priceInCents: 1800 }), 1800));
test('a book with no price has a cap too', () => assert.equal(lateFeeInCents(loan), 2000));
`,
};

/** A scratch copy of `example/`, with the task's spec and test, that is removed when the process ends. */
export function stageExample(moreFiles = {}) {
  const scratch = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'carryover-example-')));
  process.on('exit', () => fs.rmSync(scratch, { recursive: true, force: true }));
  const folder = path.join(scratch, 'shelf');
  fs.cpSync(path.join(projectRoot, 'example'), folder, { recursive: true });
  for (const [name, text] of Object.entries({ ...TASK_FILES, ...moreFiles })) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), text);
  }
  const git = (...words) => execFileSync('git', words, { cwd: folder, env: { PATH: process.env.PATH, HOME: scratch } });
  git('init', '--quiet', '--initial-branch=main');
  git('add', '.');
  git('-c', 'user.name=Demo', '-c', 'user.email=demo@example.com', 'commit', '--quiet', '--message=Start');
  return folder;
}

/** The built CLI in that copy, with nothing of the caller's own agents or settings. */
export function carryoverIn(folder) {
  const env = {
    PATH: process.env.PATH,
    HOME: path.dirname(folder),
    CARRYOVER_SESSION: SESSION,
    npm_config_update_notifier: 'false',
  };
  return (...words) => {
    const cli = path.join(projectRoot, 'dist/cli.js');
    const { status, stdout, stderr } = spawnSync(process.execPath, [cli, ...words], {
      cwd: folder,
      env,
      encoding: 'utf8',
    });
    // A gate that fails still answers.
    if (status !== 0 && !(words[0] === 'gate' && stdout)) throw new Error(`carryover ${words.join(' ')}: ${stderr}`);
    return { passed: status === 0, text: stdout.trimEnd() };
  };
}

/** The fee module with `cap`, an expression, as its upper limit. */
export const cappedAt = (source, cap) =>
  source.replace(
    /\(\{ dueOn[^]*/,
    `({ dueOn, returnedOn, priceInCents }) {\n  return Math.min(daysLate(dueOn, returnedOn) * CENTS_PER_DAY, ${cap});\n}\n`,
  );
