import fs from 'node:fs';
import path from 'node:path';
import { buildBundle, BUNDLES } from '../bundles.mjs';
import { projectRoot } from '../tools/programs.mjs';

/** The folder of each package whose code or font is in a bundle. */
async function bundledPackages() {
  const results = await Promise.all(
    Object.keys(BUNDLES).map((name) => buildBundle(name, { write: false, metafile: true })),
  );
  const inputs = results
    .flatMap(({ metafile }) => Object.values(metafile.outputs))
    .flatMap((output) => Object.entries(output.inputs))
    .filter(([, { bytesInOutput }]) => bytesInOutput > 0);
  const folders = inputs.flatMap(([file]) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file) ?? []);
  return [...new Set(folders)].map((folder) => path.resolve(projectRoot, folder));
}

function noticeOf(folder) {
  const read = (file) => fs.readFileSync(path.join(folder, file), 'utf8');
  const { name, version, license, author } = JSON.parse(read('package.json'));
  const files = fs.readdirSync(folder).filter((file) => /^(?:licen[cs]e|notice|copyright)/i.test(file));
  const texts = files.sort().map((file) =>
    read(file)
      .replace(/[ \t\r]+$/gm, '')
      .trim(),
  );
  const withoutFile = `The package names this licence and holds no text of it. Author: ${author?.name ?? author ?? 'not given'}.`;
  const body = texts.map((text) => `\`\`\`\`text\n${text}\n\`\`\`\``).join('\n\n') || withoutFile;
  return `## ${name} ${version} (${license})\n\n${body}\n`;
}

export async function thirdPartyNotices() {
  const notices = [...new Set((await bundledPackages()).map(noticeOf))].sort();
  const intro = "Carryover's bundles hold code or fonts from these packages. `npm run docs` writes this file.";
  return ['# Third-party notices\n', `${intro}\n`, ...notices].join('\n');
}
