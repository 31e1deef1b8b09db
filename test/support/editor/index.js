export { cardIn, unfold } from './board.js';
export { runHostSuite } from './host-suite.js';
export { openEditor } from './open-editor.js';
