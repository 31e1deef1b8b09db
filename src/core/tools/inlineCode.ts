import { behindRunner, programOf } from './program';
import { isFlag } from './words';

const INTERPRETER = /^(?:node|bun|python[\d.]*|py|ruby)$/;
/** A call in Python or Node that writes or removes a file. Its one group that matches is a string or a variable. */
const WRITING_CALL =
  /\b(?:open\(('[^'\n]+'|"[^"\n]+"|\w+),\s*(?:mode=)?['"][wax]|(?:(?:write|append)File(?:Sync)?|(?:rm|unlink)Sync|os\.remove|rmtree)\(('[^'\n]+'|"[^"\n]+"|\w+)\s*[,)]|(?:Path\(('[^'\n]+'|"[^"\n]+")\)|(\w+))\.write_(?:text|bytes))/g;
const MAX_WRITES = 20;

/** The program that an interpreter is handed on its command line, or as its input. */
export function inlineCodeOf(command: readonly string[], input?: string): string | undefined {
  const [program, ...rest] = programOf(behindRunner(command));
  if (!INTERPRETER.test(program)) return undefined;
  const at = rest.findIndex((word) => !isFlag(word));
  if (at < 0) return input;
  return /^(?:-[cep]|--eval|--print)$/.test(rest[at - 1] ?? '') ? rest[at] : undefined;
}

/** The text of a string, or of a variable that is set just once, to a string. */
function valueIn(code: string, expression: string): string | undefined {
  if (/^['"]/.test(expression)) return expression.slice(1, -1);
  const [set, again] = code.matchAll(new RegExp(String.raw`(?<![\w.])${expression} ?=(?!=) ?([^;\n]*)`, 'g'));
  return again ? undefined : /^(?:(?:pathlib\.)?Path\()?(['"])([^'"]+)\1\)?\s*$/.exec(set?.[1] ?? '')?.[2];
}

/** The files that such a program writes, as far as it spells their paths out. */
export function pathsWrittenBy(code: string): string[] {
  if (!code || code.includes('chdir')) return [];
  // A script that edits code may hold such a call as text.
  const isText = (at: number): boolean => code.slice(0, at).split(/'{3}|"{3}|`/).length % 2 === 0;
  const calls = [...code.matchAll(WRITING_CALL)].slice(0, MAX_WRITES).filter(({ index }) => !isText(index));
  return calls.flatMap((call) => valueIn(code, call.slice(1).join('')) ?? []);
}
