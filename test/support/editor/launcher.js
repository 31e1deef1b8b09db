#!/usr/bin/env node
// Stands in for VS Code's executable under @vscode/test-electron, and runs the suite in code-server.
import { parseArgs } from 'node:util';
import { openEditor } from './open-editor.js';

const { values } = parseArgs({ strict: false });
const { timeoutMs, ...options } = JSON.parse(process.env.CARRYOVER_TEST_EDITOR_OPTIONS ?? '{ "timeoutMs": 120000 }');

setTimeout(() => {
  console.error(`The extension-host suite did not finish in ${timeoutMs} ms.`);
  process.exit(1);
}, timeoutMs);

const editor = await openEditor({
  ...options,
  extensionPath: values.extensionDevelopmentPath,
  testsPath: values.extensionTestsPath,
});
const exitCode = await editor.testsExit;
await editor.close();
process.exit(exitCode);
