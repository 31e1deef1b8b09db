const LAYERS = ['core', 'store', 'agents', 'actions', 'protocol'];
const DOORS = ['cli', 'hook', 'mcp', 'extension'];

const inFolders = (folders) => `^src/(${folders.join('|')})/`;
const VSCODE = '^vscode$|node_modules/@types/vscode/';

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
    forbid(
      'no-cycles',
      "Move what both modules need into a third. The hook's two bundles know each other's types, through loadFull.ts.",
      {},
      { circular: true, viaOnly: { pathNot: '^src/hook/loadFull[.]ts$' } },
    ),
    forbid(
      'hook-stays-lean',
      'An import would put the second bundle into the first. Call it through full().',
      { path: '^src/hook/', pathNot: '^src/hook/full/' },
      { path: '^src/hook/full/', dependencyTypesNot: ['type-only', 'type-import'] },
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
      { path: '^src/', pathNot: inFolders(['protocol']), dependencyTypesNot: ['type-only', 'type-import'] },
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
