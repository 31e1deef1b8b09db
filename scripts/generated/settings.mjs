import { DEFAULT_SETTINGS, SETTING_DEFINITIONS } from '../../src/store/settings';
import { code, table } from './markdown.mjs';

const properties = Object.fromEntries(
  Object.entries(SETTING_DEFINITIONS).map(([name, { description, schema }]) => [
    name,
    // The language has no fixed default: it follows the editor.
    { description, ...schema, ...(name !== 'language' && { default: DEFAULT_SETTINGS[name] }) },
  ]),
);

export function settingsSchema() {
  const schema = {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: "Carryover's project settings",
    type: 'object',
    allowTrailingCommas: true,
    additionalProperties: false,
    properties: { $schema: { type: 'string' }, ...properties },
  };
  return `${JSON.stringify(schema, null, 2)}\n`;
}

const VALUES = {
  string: (schema) => schema.enum?.map(code).join(', ') ?? 'text',
  boolean: () => '`true`, `false`',
  integer: ({ minimum, maximum }) => `${minimum} to ${maximum}`,
  array: () => 'a list of texts',
};

const shown = (value) => (value === undefined ? '' : code(JSON.stringify(value)));

const rowsOf = (schemas, prefix = '') =>
  Object.entries(schemas).flatMap(([name, schema]) =>
    schema.properties
      ? rowsOf(schema.properties, `${name}.`)
      : [[code(prefix + name), VALUES[schema.type](schema), shown(schema.default), schema.description]],
  );

/** `texts` are the manifest's English texts, by their `%key%`. */
export function settingsReference(manifest, texts) {
  const editorRows = Object.entries(manifest.contributes.configuration.properties).map(([name, setting]) => [
    code(name),
    shown(setting.default),
    texts[(setting.markdownDescription ?? setting.description).slice(1, -1)],
  ]);
  return `# Settings

\`npm run docs\` writes this page from the definitions. Nothing needs to be set.

## The project

\`.carryover.json\` in the project's root. It comes with a clone, so it never holds a command to run. The editor completes
and checks it. A wrong value is reported, by \`carryover check\` and in the Problems panel, and left at its default.

\`\`\`json
{ "language": "ko", "briefingBytes": 8000, "guards": { "scope": "always" } }
\`\`\`

${table(['setting', 'values', 'default', 'meaning'], rowsOf(properties))}

[Guards](guards.md#modes) explains the guards' modes.

## The editor

${table(['setting', 'default', 'meaning'], editorRows)}

## The command line

\`~/.carryover/settings.json\` gives \`carryover start\` more agents, as \`carryover.agents\` does for the editor. The name of
a known agent changes how that agent is run.

\`\`\`json
{ "agents": { "aider": ["aider", "--no-auto-commits"] } }
\`\`\`

## Variables

| variable | effect |
|---|---|
| \`CARRYOVER=off\` | Silences the hooks of an agent started with it. |
| \`CARRYOVER_SESSION\` | The session of a conversation that has none yet, and of commands in that terminal. \`start\` sets it. |
| \`CARRYOVER_ROLE=evaluator\` | Isolates a new conversation from the implementer's work. \`dispatch\` sets it. |
| \`LC_ALL\`, \`LC_MESSAGES\`, \`LANG\` | With Korean, the command line writes new files in Korean, unless \`language\` is set. |
`;
}
