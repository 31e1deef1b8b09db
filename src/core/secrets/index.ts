import { ANY_CLUE, PLACES } from './places';
import { TOKEN_CLUE, tokens } from './tokens';

export const MASK = '[masked]';

function replaceSecrets(text: string, mask: (secret: string) => string): string {
  const lower = text.toLowerCase();
  let masked = text;
  for (const pattern of TOKEN_CLUE.test(text) ? tokens() : []) masked = masked.replace(pattern, mask);
  for (const { clue, pattern, isSecret } of ANY_CLUE.test(lower) ? PLACES : []) {
    if (!clue.test(lower)) continue;
    masked = masked.replace(pattern(), (whole, before: string, value: string) =>
      isSecret(value.replace(/^["']|["']$/g, '')) ? before + mask(value) : whole,
    );
  }
  return masked;
}

/** For text on its way to a model, a journal, or a file that an agent writes through us. */
export const maskSecrets = (text: string): string => replaceSecrets(text, () => MASK);

/** The number, from 1, of each line on which a secret starts. */
export function linesWithSecrets(text: string): number[] {
  const marked = replaceSecrets(text.replaceAll('\0', ' '), (secret) => `[\0${secret.replace(/[^\r\n]/g, '')}]`);
  return marked.split(/\r\n?|\n/).flatMap((line, index) => (line.includes('\0') ? [index + 1] : []));
}
