// All that needs a YAML library. It is a bundle of its own, loaded at the first call.
import matter from 'gray-matter';
import { Document, isMap, isNode, isScalar, isSeq, parse, parseDocument, YAMLError } from 'yaml';

const ENGINES = {
  yaml: (source: string): object => (parse(source, { schema: 'failsafe', logLevel: 'error' }) as object | null) ?? {},
  // gray-matter would run it.
  javascript: (): object => ({}),
};

/** The lines between the two `---`. Every scalar is read as text. */
export function readYaml(lines: readonly string[]): { data: unknown } | { line: number; cause: string } {
  try {
    return { data: matter(['---', ...lines, '---', ''].join('\n'), { engines: ENGINES }).data };
  } catch (error) {
    return {
      line: error instanceof YAMLError ? (error.linePos?.[0].line ?? 1) : 1,
      cause: error instanceof Error ? error.message.replace(/(?: at line |\n).*/s, '') : '',
    };
  }
}

/** A top-level key, with offsets into the source. */
export interface YamlPair {
  readonly key: unknown;
  readonly keyEnd: number;
  readonly valueStart: number;
  readonly valueEnd: number;
}

export function yamlPairs(source: string): YamlPair[] {
  const { contents } = parseDocument(source, { schema: 'failsafe' });
  return (isMap(contents) ? contents.items : []).flatMap(({ key, value }) =>
    isScalar(key) && isNode(value)
      ? { key: key.value, keyEnd: key.range[1], valueStart: value.range[0], valueEnd: value.range[1] }
      : [],
  );
}

/** YAML 1.1 quotes the most, so other tools read the same text that we wrote. */
export function yamlValue(value: string | boolean | readonly string[]): string {
  const document = new Document(value, { version: '1.1' });
  if (isSeq(document.contents)) document.contents.flow = true;
  return document
    .toString({ lineWidth: 0, flowCollectionPadding: false, blockQuote: false, directives: false })
    .trimEnd();
}
