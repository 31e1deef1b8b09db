export { agentsBinFolder } from '../../../scripts/tools/agents.mjs';
export { clearedEnvironment } from './cleared-environment.js';
export { AGENTS } from './dialects/index.js';
export { runAgent } from './headless.js';
export { createAgentHome } from './home.js';
export { networkIsolation } from './isolation.js';
export { startScriptedModel } from './scripted-model.js';
export { openAgentTerminal } from './terminal.js';
export { ALLOW_TOOLS, briefingIn, recording, setUpProject } from './set-up-project.js';
