import fs from 'node:fs';
import path from 'node:path';
import subsetFont from 'subset-font';
import { projectRoot } from './tools/programs.mjs';

const ICON_RULE = /^\.codicon-([\w-]+):before \{ content: "\\(\w+)" \}$/gm;

/** Every quoted word of the source. One that is an icon's name only by chance costs a glyph, and none is missed. */
function quotedWords() {
  const files = ['webview', 'src'].flatMap((folder) =>
    fs.readdirSync(path.join(projectRoot, folder), { recursive: true }).map((name) => path.join(folder, name)),
  );
  const sources = files.filter((file) => /\.tsx?$/.test(file));
  const wordsIn = (file) => fs.readFileSync(path.join(projectRoot, file), 'utf8').match(/(?<=['"])[\w-]+(?=['"])/g);
  return new Set(sources.flatMap((file) => wordsIn(file) ?? []));
}

/** An esbuild plugin that keeps only the codicons in use. The whole font would be a fifteenth of the .vsix. */
export const iconFont = {
  name: 'icon-font',
  setup(build) {
    let glyphs = '';
    build.onLoad({ filter: /codicon\.css$/ }, ({ path: file }) => {
      const used = quotedWords();
      const contents = fs.readFileSync(file, 'utf8').replace(ICON_RULE, (rule, name, code) => {
        if (used.has(name)) glyphs += String.fromCodePoint(parseInt(code, 16));
        return used.has(name) ? rule : '';
      });
      if (!glyphs) throw new Error(`No icon was recognised in ${file}. Has its form changed?`);
      return { contents, loader: 'css' };
    });
    // The style sheet names the font, so it has been read by now.
    build.onLoad({ filter: /codicon\.ttf$/ }, async ({ path: file }) => ({
      contents: await subsetFont(fs.readFileSync(file), glyphs, { targetFormat: 'sfnt' }),
      loader: 'file',
    }));
  },
};
