import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { run, SetupError, toolsFolder } from './programs.mjs';

const AGENT_PACKAGES = {
  codex: { folder: 'agents', name: '@openai/codex', version: '0.177.3' },
  claude: { folder: 'agents', name: '@anthropic-ai/claude-code', version: '2.1.358' },
  gemini: { folder: 'gemini', name: '@google/gemini-cli', version: '0.72.0' },
  copilot: { folder: 'copilot', name: '@github/copilot', version: '1.0.102' },
  opencode: { folder: 'opencode', name: 'opencode-ai', version: '1.19.5' },
};

/** Copilot CLI unpacks itself at its first run: here, once, and not into each scratch HOME. */
export const COPILOT_CACHE = {
  COPILOT_PKG_CACHE_HOME: path.join(toolsFolder, 'copilot', 'unpacked'),
  COPILOT_AUTO_UPDATE: 'false',
};

const binFolder = (folder) => path.join(toolsFolder, folder, 'node_modules', '.bin');
export const agentExecutable = (agent) => path.join(binFolder(AGENT_PACKAGES[agent].folder), agent);

export function installAgents() {
  for (const folder of new Set(Object.values(AGENT_PACKAGES).map((entry) => entry.folder))) {
    const agents = Object.keys(AGENT_PACKAGES).filter((agent) => AGENT_PACKAGES[agent].folder === folder);
    if (!agents.every(isInstalled)) install(agents, folder);
  }
}

function install(agents, folder) {
  console.log(`Installing ${agents.join(' and ')} into .tools/${folder}`);
  const installFolder = path.join(toolsFolder, folder);
  const packages = agents.map((agent) => AGENT_PACKAGES[agent]);
  const manifest = {
    private: true,
    dependencies: Object.fromEntries(packages.map(({ name, version }) => [name, version])),
    // Their install scripts put a native binary in place.
    allowScripts: { [AGENT_PACKAGES.claude.name]: true, [AGENT_PACKAGES.opencode.name]: true },
  };
  fs.rmSync(installFolder, { recursive: true, force: true });
  fs.mkdirSync(installFolder, { recursive: true });
  fs.writeFileSync(path.join(installFolder, 'package.json'), JSON.stringify(manifest, null, 2));
  run(['npm', 'install', '--prefix', installFolder, '--no-audit', '--no-fund'], {
    advice: 'Check that npm can reach its registry and that 2 GB of disk is free, then try again.',
  });
  const broken = agents.filter((agent) => !isInstalled(agent));
  if (broken.length > 0) {
    throw new SetupError(
      `${broken.join(' and ')} installed into .tools/${folder} but would not run.\n` +
        'Check that npm is not set to "ignore-scripts" or to omit optional packages, then try again.',
    );
  }
}

function isInstalled(agent) {
  // Even `--version` may write to HOME, so it never gets the contributor's own.
  const home = path.join(toolsFolder, 'version-check-home');
  fs.mkdirSync(home, { recursive: true });
  const env = { ...COPILOT_CACHE, HOME: home, PATH: path.dirname(process.execPath) };
  const { stdout } = spawnSync(agentExecutable(agent), ['--version'], { env, encoding: 'utf8' });
  return stdout?.includes(AGENT_PACKAGES[agent].version) ?? false;
}
