// The CLI and the extension have nearly all of their code in common, so they are one bundle. Each loads only its own.
/* global require */
export const runCli = () => require('../src/cli/main');
export const loadExtension = () => require('../src/extension/extension');
