const LAYERS = ['core', 'store', 'session', 'agents', 'actions', 'protocol'];
const DOORS = ['cli', 'hook', 'mcp', 'extension'];

const inFolders = (folders) => `^src/(${folders.join('|')})/`;
const VSCODE = '^vscode$|node_modules/@types/vscode/';

const AS_CODE = { dependencyTypesNot: ['type-only', 'type-import'] };

const forbid = (name, comment, from, to) => ({ name, comment, severity: 'error', from, to });

module.exports = {
  forbidden: [
    ...LAYERS.map((layer, index) =>
      forbid(
        `${layer}-imports-up-only`,
        `The order is ${LAYERS.join(', ')}, then the doors. A layer imports only those before it.`,
        { path: inFolders([layer]) },
        { path: '^src/', pathNot: inFolders(LAYERS.slice(0, index + 1)) },
      ),
    ),
    forbid(
      'doors-stay-apart',
      'What two doors share belongs in a layer.',
      { path: inFolders(DOORS) },
      { path: '^src/', pathNot: [inFolders(LAYERS), '^src/$1/'] },
    ),
    forbid('no-cycles', 'Move what both modules need into a third.', {}, { circular: true }),
    forbid(
      'one-reader',
      'Ask a SessionReader what a session holds. Only code that changes, mends or inspects a file loads it by itself.',
      { path: '^src/', pathNot: '^src/(store|session/(reader|records|check|merge|adopt))/' },
      { path: '^src/(store/documents/(load|plan|readFolder)|session/reader/(?!index)\\w+)[.]ts$', ...AS_CODE },
    ),
    forbid(
      'one-table-of-state',
      'Add the file to STATE, in src/store/state/files.ts.',
      { pathNot: '^src/store/state/files[.]ts$' },
      { path: '^src/store/state/stateFile[.]ts$', ...AS_CODE },
    ),
    forbid(
      'hook-stays-lean',
      'This would put the parsers into the first bundle. Export it from src/hook/full/index.ts, and import it from there.',
      { path: '^src/hook/', pathNot: '^src/hook/full/' },
      { path: '^src/(hook/full/(?!index)|session/reader/)', ...AS_CODE },
    ),
    forbid(
      'words-stay-apart',
      'Only a prompt needs this. Export it from src/hook/words/index.ts, and import it from there.',
      { path: '^src/hook/', pathNot: '^src/hook/(full|words)/' },
      { path: '^src/(hook/words/(?!index)|session/said/)', ...AS_CODE },
    ),
    forbid(
      'core-is-pure',
      'The core knows no disk, clock or process.',
      { path: inFolders(['core']) },
      { dependencyTypes: ['core'] },
    ),
    forbid(
      'vscode-only-in-extension',
      'Everything else also runs outside the editor.',
      { pathNot: inFolders(['extension']) },
      { path: VSCODE },
    ),
    forbid(
      'webview-imports-protocol-and-types',
      'The webview reaches the rest through messages.',
      { path: '^webview/' },
      { path: '^src/', pathNot: inFolders(['protocol']), ...AS_CODE },
    ),
    forbid(
      'src-never-imports-webview',
      'What both sides need belongs in src/protocol.',
      { path: '^src/' },
      { path: '^webview/' },
    ),
    forbid(
      'toolkit-only-in-ui',
      'The toolkit is deprecated, so one folder changes when it goes.',
      { pathNot: '^webview/ui/' },
      { path: '(^|node_modules/)@vscode/webview-ui-toolkit' },
    ),
    forbid(
      'imports-resolve',
      'An import that is not found would escape every other rule.',
      {},
      { couldNotResolve: true, pathNot: VSCODE },
    ),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsConfig: { fileName: 'tsconfig.json' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'require', 'node', 'default'],
      mainFields: ['module', 'main'],
    },
  },
};
