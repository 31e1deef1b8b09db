import path from 'node:path';
import { findNodeAtLocation, parse, parseTree, printParseErrorCode, type ParseError } from 'jsonc-parser';
import { decode } from './files/encoding';
import { readBytes } from './files/read';
import type { Problem } from './problem';
import { SETTING_DEFINITIONS, type SettingSchema, type Settings } from './settingDefinitions';

export { DEFAULT_SETTINGS, SETTING_DEFINITIONS, type Settings } from './settingDefinitions';

export const SETTINGS_FILE = '.carryover.json';

/** A value that is wrong is reported and left at its default, so that a typo never silences the briefing. */
export function readSettings(folder: string): { given: Partial<Settings>; problems: Problem[] } {
  const bytes = readBytes(path.join(folder, SETTINGS_FILE));
  if (!bytes) return { given: {}, problems: [] };
  const { text } = decode(bytes);
  const problemAt = (offset: number, message: string): Problem => ({
    file: SETTINGS_FILE,
    line: text.slice(0, offset).split('\n').length,
    message,
  });

  const errors: ParseError[] = [];
  const data = parseLeniently(text, errors);
  const problems = errors
    .slice(0, 1)
    .map(({ error, offset }) => problemAt(offset, `This is not valid JSON: ${printParseErrorCode(error)}.`));
  const given = Object.entries(typeof data === 'object' && data !== null ? data : {}).filter(([key, value]) => {
    const definition = Object.hasOwn(SETTING_DEFINITIONS, key) ? SETTING_DEFINITIONS[key as keyof Settings] : undefined;
    const fault = definition
      ? faultOf(value, definition.schema)
      : `is not a setting. There are: ${Object.keys(SETTING_DEFINITIONS).join(', ')}`;
    if (fault && key !== '$schema') problems.push(problemAt(offsetOf(key, text), `"${key}" ${fault}.`));
    return !fault;
  });
  return { given: Object.fromEntries(given), problems };
}

/** Every hook reads the settings, and plain JSON spares it loading a library. */
function parseLeniently(text: string, errors: ParseError[]): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return parse(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  }
}

function offsetOf(key: string, text: string): number {
  const tree = parseTree(text);
  return (tree && findNodeAtLocation(tree, [key]))?.offset ?? 0;
}

function faultOf(value: unknown, schema: SettingSchema): string | undefined {
  const unless = (isRight: boolean, fault: string): string | undefined => (isRight ? undefined : fault);
  switch (schema.type) {
    case 'string':
      if (schema.enum)
        return unless(schema.enum.includes(value as string), `must be one of: ${schema.enum.join(', ')}`);
      return unless(typeof value === 'string' && value !== '', 'must be text');
    case 'boolean':
      return unless(typeof value === 'boolean', 'must be true or false');
    case 'integer':
      return unless(
        Number.isInteger(value) && Number(value) >= schema.minimum && Number(value) <= schema.maximum,
        `must be a whole number from ${schema.minimum} to ${schema.maximum}`,
      );
    case 'array':
      return unless(
        Array.isArray(value) && value.every((item) => !faultOf(item, schema.items)),
        'must be a list of texts',
      );
    case 'object':
      if (typeof value !== 'object' || value === null || Array.isArray(value)) return 'must be an object';
      return Object.entries(value).flatMap(([key, item]) => {
        const property = Object.hasOwn(schema.properties, key) ? schema.properties[key] : undefined;
        const fault = property ? faultOf(item, property) : `is none of: ${Object.keys(schema.properties).join(', ')}`;
        return fault ? [`has "${key}", which ${fault}`] : [];
      })[0];
  }
}
