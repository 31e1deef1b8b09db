export { AGENTS } from './dialects/index.js';
export { runAgent } from './headless.js';
export { createAgentHome } from './home.js';
export { runPanel } from './panel.js';
export { startScriptedModel } from './scripted-model.js';
export { openAgentTerminal } from './terminal.js';
export { ALLOW_TOOLS, briefingIn, recording, setUpProject } from './set-up-project.js';
