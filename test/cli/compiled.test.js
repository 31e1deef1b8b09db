import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { CLI, createProject } from '../support/cli.js';

const bundleSaying = (word) => `exports.runCli = () => console.log('${word}')`;

function install() {
  const project = createProject({ 'cli.js': fs.readFileSync(CLI), 'main.js': bundleSaying('one') });
  const run = () => spawnSync(process.execPath, [project.path('cli.js')], { encoding: 'utf8' }).stdout;
  expect(run()).toBe('one\n');
  const [name] = fs.readdirSync(project.path('compiled'));
  return { run, bundle: project.path('main.js'), compiled: path.join(project.path('compiled'), name) };
}

test('compiled code is not used for another bundle of the same length and modification time', () => {
  const { run, bundle } = install();
  const { atime, mtime } = fs.statSync(bundle);
  fs.writeFileSync(bundle, bundleSaying('two'));
  fs.utimesSync(bundle, atime, mtime);
  expect(run()).toBe('two\n');
});

test.each([0, 100, 300])('compiled code that is cut to %i bytes is made again', (length) => {
  const { run, compiled } = install();
  fs.truncateSync(compiled, length);
  expect(run()).toBe('one\n');
  expect(fs.statSync(compiled).size).toBeGreaterThan(300);
});
