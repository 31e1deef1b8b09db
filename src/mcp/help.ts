import type { Action } from '../actions/action';
import { parametersOf, type Parameter } from '../actions/parameters';
import { lines, paragraphs } from '../actions/present';
import { toolOf, verbOf } from './tools';

const TYPES: Readonly<Record<Parameter['type'], string>> = {
  text: 'string',
  list: 'array of strings',
  number: 'integer',
  switch: 'boolean',
};

export function overview(actions: readonly Action[]): string {
  const sections = [...new Set(actions.map(toolOf))].map((tool) =>
    lines(
      `Tool "${tool}":`,
      ...actions.flatMap((action) => (toolOf(action) === tool ? `- ${verbOf(action)}: ${action.summary}` : [])),
    ),
  );
  return paragraphs(...sections);
}

export function explain(action: Action): string {
  const keys = parametersOf(action).map(({ key, type, placeholder, required, description }) => {
    const kind = placeholder.includes('|') ? placeholder : TYPES[type];
    return `- ${key} (${kind}${required ? ', required' : ''}): ${description}`;
  });
  return lines(
    `Tool "${toolOf(action)}", action "${verbOf(action)}": ${action.summary}`,
    action.details,
    keys.length > 0 ? 'Keys of "input":' : 'It takes no input.',
    ...keys,
  );
}
