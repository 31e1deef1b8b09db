import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { run, SetupError, toolsFolder } from './programs.mjs';

const AGENT_PACKAGES = {
  codex: { name: '@openai/codex', version: '0.177.3' },
  claude: { name: '@anthropic-ai/claude-code', version: '2.1.358' },
};

const installFolder = path.join(toolsFolder, 'agents');
export const agentsBinFolder = path.join(installFolder, 'node_modules', '.bin');

export function installAgents() {
  if (Object.keys(AGENT_PACKAGES).every(isInstalled)) return;
  console.log("Installing the agents' CLIs into .tools/agents");
  const manifest = {
    private: true,
    dependencies: Object.fromEntries(Object.values(AGENT_PACKAGES).map(({ name, version }) => [name, version])),
    // Claude Code's install script puts its native binary in place.
    allowScripts: { [AGENT_PACKAGES.claude.name]: true },
  };
  fs.rmSync(installFolder, { recursive: true, force: true });
  fs.mkdirSync(installFolder, { recursive: true });
  fs.writeFileSync(path.join(installFolder, 'package.json'), JSON.stringify(manifest, null, 2));
  run(['npm', 'install', '--prefix', installFolder, '--no-audit', '--no-fund'], {
    advice: 'Check that npm can reach its registry and that 1 GB of disk is free, then try again.',
  });
  const broken = Object.keys(AGENT_PACKAGES).filter((agent) => !isInstalled(agent));
  if (broken.length > 0) {
    throw new SetupError(
      `${broken.join(' and ')} installed into .tools/agents but would not run.\n` +
        'Check that npm is not set to "ignore-scripts" or to omit optional packages, then try again.',
    );
  }
}

function isInstalled(agent) {
  // Even `--version` may write to HOME, so it never gets the contributor's own.
  const home = path.join(toolsFolder, 'version-check-home');
  fs.mkdirSync(home, { recursive: true });
  const env = { HOME: home, PATH: path.dirname(process.execPath) };
  const { stdout } = spawnSync(path.join(agentsBinFolder, agent), ['--version'], { env, encoding: 'utf8' });
  return stdout?.includes(AGENT_PACKAGES[agent].version) ?? false;
}
