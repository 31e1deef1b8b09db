import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { PROTOCOLS } from '../../src/agents/protocols';
import { anyText } from '../../test/unit/properties/inputs.js';
import { fuzzProperties } from './properties.mjs';

const TOOLS = ['Read', 'Bash', 'Edit', 'Write', 'MultiEdit', 'apply_patch', 'AskUserQuestion', 'request_user_input'];
const INNER_KEYS = [
  'stdout',
  'command',
  'file_path',
  'content',
  'edits',
  'new_string',
  'questions',
  'question',
  'answers',
  'options',
];

/** Mostly what an agent would send, and now and then any JSON at all. */
const mostly = (arbitrary) => fc.oneof({ weight: 7, arbitrary }, fc.jsonValue({ maxDepth: 2 }));

const { inner } = fc.letrec((tie) => ({
  inner: fc.dictionary(fc.constantFrom(...INNER_KEYS), tie('value'), { maxKeys: 4, noNullPrototype: true }),
  value: fc.oneof({ maxDepth: 2 }, mostly(anyText), tie('inner'), fc.array(tie('inner'), { maxLength: 2 })),
}));

const payloadOf = (protocol, cwd) =>
  fc.record({
    hook_event_name: mostly(fc.constantFrom(...Object.keys(protocol.events))),
    session_id: mostly(fc.constantFrom('one', 'two', 'late-fees', '../up')),
    cwd: fc.oneof({ weight: 7, arbitrary: fc.constant(cwd) }, fc.constantFrom(null, 7, [], '')),
    transcript_path: fc.constantFrom(null, 7, cwd, path.join(cwd, 'missing.jsonl'), path.join(cwd, 'README.md')),
    source: mostly(fc.constantFrom('startup', 'resume', 'clear', 'compact', 'fork')),
    prompt: mostly(anyText),
    tool_name: mostly(fc.constantFrom(...TOOLS)),
    tool_input: mostly(inner),
    tool_response: mostly(fc.oneof(inner, inner.map(JSON.stringify), anyText)),
  });

/** The real hook, in a copy of the example project, with a home folder of its own. */
export function fuzz(options) {
  const [cwd, home] = [path.join(options.scratch, 'project'), path.join(options.scratch, 'home')];
  fs.cpSync(path.join(options.root, 'example'), cwd, { recursive: true });
  const faults = path.join(home, '.carryover', 'faults.jsonl');

  const survives = (protocol) =>
    fc.property(fc.noShrink(payloadOf(protocol, cwd)), fc.nat(19), fc.boolean(), (payload, cut, bound) => {
      const json = JSON.stringify(payload);
      fs.rmSync(faults, { force: true });
      const hook = [path.join(options.root, 'dist', 'hook.js'), 'hook', protocol.name];
      const { status, stdout, stderr } = spawnSync(process.execPath, hook, {
        cwd,
        env: { HOME: home, ...(bound && { CARRYOVER_SESSION: 'late-fees' }) },
        input: cut === 19 ? json.slice(0, json.length / 2) : json,
        encoding: 'utf8',
        timeout: 30_000,
      });
      assert.deepEqual([status, stderr], [0, '']);
      if (stdout) JSON.parse(stdout);
      assert.equal(fs.existsSync(faults) ? fs.readFileSync(faults, 'utf8') : '', '');
    });

  const properties = PROTOCOLS.map((protocol) => [
    `the hook takes any payload of ${protocol.name}`,
    survives(protocol),
  ]);
  return fuzzProperties(Object.fromEntries(properties), options, 20);
}
