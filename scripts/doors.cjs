// The CLI and the extension have nearly all of their code in common, so they are one bundle. Each loads only its own.
exports.runCli = () => require('../src/cli/main');
exports.loadExtension = () => require('../src/extension/extension');
