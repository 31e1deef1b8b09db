import fs from 'node:fs';
import path from 'node:path';

const SYSTEM_FOLDERS = ['/usr/bin', '/bin'];
const NEVER_INHERITED = ['codex', 'claude', 'gemini', 'copilot', 'opencode', 'cursor-agent', 'carryover', 'node'];

/** An environment that inherits nothing. Its PATH has `pathDirs`, this Node, and the system's programs but no agent. */
export function clearedEnvironment({ home, pathDirs = [], env = {} }) {
  const folders = [...pathDirs, ...systemPath(path.join(home, '.test-bin'))];
  return {
    HOME: home,
    PATH: folders.join(path.delimiter),
    SHELL: '/bin/bash',
    LANG: 'C.UTF-8',
    HISTFILE: '/dev/null',
    ...env,
  };
}

function systemPath(linkFolder) {
  // Node's own folder stays off PATH: globally installed agents live beside it.
  fs.mkdirSync(linkFolder, { recursive: true });
  linkInto(linkFolder, 'node', process.execPath);
  const holdsAgent = (folder) =>
    NEVER_INHERITED.some((name) => name !== 'node' && fs.existsSync(path.join(folder, name)));
  for (const folder of SYSTEM_FOLDERS.filter(holdsAgent)) {
    const programs = fs.readdirSync(folder).filter((name) => !NEVER_INHERITED.includes(name));
    for (const name of programs) linkInto(linkFolder, name, path.join(folder, name));
  }
  return [linkFolder, ...SYSTEM_FOLDERS.filter((folder) => !holdsAgent(folder))];
}

function linkInto(folder, name, target) {
  try {
    fs.symlinkSync(target, path.join(folder, name));
  } catch (error) {
    if (error.code !== 'EEXIST') throw error;
  }
}
