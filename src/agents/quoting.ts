/** For sh. A plain word stays bare, since Codex matches its approval rules only against bare words. */
export const shellWord = (word: string): string =>
  /^[\p{L}\p{N}_@%+=:,./-]+$/u.test(word) ? word : `'${word.replaceAll("'", String.raw`'\''`)}'`;

/** PowerShell takes curly quotes for straight ones. */
export const powerShellText = (text: string): string => `'${text.replace(/['‘’‚‛]/g, '$&$&')}'`;

export const powerShellWord = (word: string): string =>
  /^(?:--)?\p{L}[\p{L}\p{N}_:\\./-]*$/u.test(word) ? word : powerShellText(word);

/** A program as the first word of a line. In PowerShell a quoted path alone is only text. */
export function programWord(file: string, platform: string = process.platform): string {
  if (platform !== 'win32') return shellWord(file);
  return powerShellWord(file) === file ? file : `& ${powerShellText(file)}`;
}
