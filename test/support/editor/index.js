export { cardIn } from './board.js';
export { runHostSuite } from './host-suite.js';
export { openEditor } from './open-editor.js';
