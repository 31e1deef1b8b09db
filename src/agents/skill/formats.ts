export interface Subagent {
  readonly name: string;
  readonly description: string;
  readonly instructions: string;
}

/** A file in an agent's `agents` folder. */
export interface SubagentFile {
  readonly name: string;
  readonly text: string;
}

/** JSON's strings and lists are YAML's too. */
export function withFrontMatter(fields: Readonly<Record<string, string | readonly string[]>>, body: string): string {
  const lines = Object.entries(fields).map(([key, value]) => `${key}: ${JSON.stringify(value)}`);
  return ['---', ...lines, '---', '', body.trim(), ''].join('\n');
}

export const markdownSubagent = (
  { name, description, instructions }: Subagent,
  tools: readonly string[],
): SubagentFile => ({
  name: `${name}.md`,
  text: withFrontMatter({ name, description, tools }, instructions),
});

export const tomlSubagent = ({ name, description, instructions }: Subagent): SubagentFile => ({
  name: `${name}.toml`,
  text: Object.entries({ name, description, developer_instructions: instructions })
    .map(([key, value]) => `${key} = ${JSON.stringify(value)}\n`)
    .join(''),
});
