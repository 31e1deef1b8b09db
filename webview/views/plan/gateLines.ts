import type { Gate } from '../../../src/core/documents/plan/plan';

/** A gate's paths stand on its line, so that they go wherever the line does. */
export const gateLine = ({ name, command, paths }: Gate): string =>
  `${name}: ${command}${paths?.length ? ` (paths: ${paths.join(', ')})` : ''}`;

/** A name such as `test:e2e` has colons too, so the one that ends it has a space after it, if any has. */
export function readGateLine(line: string): Gate | undefined {
  const [, name, rest = ''] = /^([^=]+?)\s*:\s+(.+)$/.exec(line) ?? /^([^:=]+?)\s*:([^:]+)$/.exec(line) ?? [];
  const [, command = '', paths] = /^(.*?)(?:\s+\(paths: ([^()]*)\))?$/.exec(rest) ?? [];
  if (!name || !command) return undefined;
  const globs = paths?.match(/(?:\{[^{}]*\}|[^,])+/g)?.map((glob) => glob.trim().replace(/^`(.*)`$/, '$1'));
  return { name, command: command.replace(/^`([^`]+)`$/, '$1'), paths: globs };
}

/** `plan set` takes gates by name, and one with no command goes. All go first, so that the order is the typed one. */
export function gateInput(gates: readonly Gate[], before: readonly Gate[]): { gate: string[]; gatePath: string[] } {
  return {
    gate: [...before.map(({ name }) => `${name}=`), ...gates.map(({ name, command }) => `${name}=${command}`)],
    gatePath: gates.flatMap(({ name, paths }) => (paths?.length ? paths : ['']).map((glob) => `${name}=${glob}`)),
  };
}
