import * as v from 'valibot';
import { DECISIONS } from '../../core/documents/decisions';
import { EVIDENCE } from '../../core/documents/evidence';
import { kindOf, sourceOf, type EvidenceEntry } from '../../core/documents/evidence/evidence';
import { AUTHORITIES, isSpec, precedenceLine } from '../../core/evidence/authority';
import { invalidationLine, splitVersion } from '../../core/evidence/staleness';
import { Refusal } from '../../core/refusal';
import { maskSecrets } from '../../core/secrets';
import { loadEvidence, type Evidence } from '../../session/evidence/freshness';
import { requireSource, type Source } from '../../session/evidence/sources';
import { addTo, changeIn } from '../../store/documents/edit';
import { findIn } from '../../store/documents/find';
import type { Stored } from '../../store/documents/load';
import { defineAction } from '../action';
import type { Context } from '../context';
import { choice, line, list, optionalLine, toggle } from '../inputs';
import { knownIds } from '../links';
import { bullets, label, lines, listing, paragraphs } from '../present';
import { defineRemoval } from '../removal';
import { expiryOf, projectPath, verification } from './verification';

const expires = optionalLine('WHEN', 'When it must be checked again: a date, or a length of time such as 14d.');
const FIELDS = {
  authority: v.optional(choice(AUTHORITIES, 'How much it counts. By default, what its path and its status suggest.')),
  scope: optionalLine('NAME', 'The subject that it speaks on. Of sources with one scope, the strongest wins.'),
  sourceVersion: optionalLine('TEXT', "The file's version, where it does not state one."),
  expires,
  upstream: optionalLine('TASK', 'The earlier task whose artifact it is.'),
  tool: list('NAME', 'A package or program on whose version it depends.'),
  decision: list('ID', 'A decision that rests on it.'),
};
type Given = v.InferOutput<v.ObjectSchema<typeof FIELDS, undefined>>;

const toolsOf = ({ tools }: Pick<EvidenceEntry, 'tools'>): string[] | undefined =>
  tools?.map((tool) => splitVersion(tool)[0]);

/** The same file, or the same fact of it, is checked afresh and not added twice. */
function record(context: Context, source: Source, own: Pick<EvidenceEntry, 'title' | 'kind' | 'reason'>, given: Given) {
  const session = context.session();
  const { records } = session.evidence();
  const ofSource = records.filter((other) => sourceOf(other) === source.path);
  const pinned = ofSource.find((other) => kindOf(other) === 'file');
  const known = own.kind === 'file' ? pinned : ofSource.find(({ title }) => title === own.title);
  const checked = verification(context, source, records, given.tool ?? (known && toolsOf(known)));
  const fields = {
    ...own,
    source: [source.path],
    ...checked,
    authority: given.authority ?? (known ?? pinned)?.authority ?? source.authority,
    version: given.sourceVersion ?? checked.version,
    scope: given.scope ?? (known ?? pinned)?.scope ?? source.scope,
    expires: expiryOf(given.expires, known),
    upstream: given.upstream ?? pinned?.upstream,
    decisions: knownIds(session, DECISIONS, given.decision),
  };
  return known ? changeIn(session, EVIDENCE, known.id, () => fields) : addTo(session, EVIDENCE, { whole: fields });
}

const recorded = (entry: Stored<EvidenceEntry>): string =>
  `${label(entry)} (${entry.authority ?? ''}, ${entry.hash ?? ''})`;

const pin = defineAction({
  name: 'pin',
  summary: "Add a file to the session's working set, with its hash and why it matters.",
  effect: 'record',
  input: v.strictObject({ path: line('PATH', 'The file.'), reason: line('TEXT', 'Why it is needed.'), ...FIELDS }),
  positional: ['path'],
  examples: [
    'specs/login.md --reason "The rules for tokens" --authority approved-spec --scope tokens',
    'build/api.json --reason "The types that we consume" --upstream API-11 --expires 14d',
  ],
  run({ path, reason, ...given }, context) {
    const source = requireSource(context.workspace, projectPath(context, path));
    return record(context, source, { title: source.path, kind: 'file', reason: maskSecrets(reason) }, given);
  },
  present: recorded,
});

const addFact = defineAction({
  name: 'fact add',
  summary: 'Record something that you checked in a file. It goes stale when the file changes.',
  effect: 'record',
  input: v.strictObject({
    text: line('TEXT', 'What is so.'),
    source: line('PATH', 'The file that shows it.'),
    ...FIELDS,
  }),
  positional: ['text'],
  examples: ['"Tokens last 15 minutes" --source src/auth/config.ts --decision D-002'],
  run({ text, source: path, ...given }, context) {
    const source = requireSource(context.workspace, projectPath(context, path));
    return record(context, source, { title: maskSecrets(text), kind: 'fact' }, given);
  },
  present: recorded,
});

const stale = defineAction({
  name: 'stale',
  summary: 'Say which evidence has changed since it was checked, and what rests on it.',
  effect: 'read',
  input: v.strictObject({ check: toggle('Exit with 1 if anything is stale.') }),
  examples: ['', '--check'],
  run({ check = false }, { session }) {
    const { stale, edited, problems } = loadEvidence(session());
    return { stale, edited, problems, check };
  },
  present: ({ stale, edited, problems }) =>
    paragraphs(
      stale.length > 0 &&
        lines(
          bullets('Stale', stale.map(invalidationLine)),
          'Check each again. Where it still holds, run "carryover evidence confirm ID".',
        ),
      bullets("Changed by the session's own work", edited.map(invalidationLine)),
      listing([], stale.length > 0 ? '' : 'Nothing is stale.', problems),
    ),
  failed: ({ stale, check }) => check && stale.length > 0,
});

/** A file may state a new status: a draft is approved, or a spec retired. An authority set by hand stays. */
function authorityNow({ authority }: Evidence, source: Source): string | undefined {
  const isPromoted = authority === 'draft-spec' && source.authority === 'approved-spec';
  return isPromoted || (isSpec(authority) && source.authority === 'history') ? source.authority : undefined;
}

const confirm = defineAction({
  name: 'evidence confirm',
  summary: 'Say that pinned files or facts still hold, as things are now.',
  effect: 'record',
  input: v.strictObject({
    ids: list('ID', 'The pinned files or facts.'),
    all: toggle('All that are not fresh.'),
    expires,
  }),
  positional: ['ids'],
  examples: ['E-001 E-004', '--all --expires 30d'],
  async run({ ids = [], all = false, expires }, context) {
    if (all === ids.length > 0) throw new Refusal('usage', 'Give either ids or --all.');
    const session = context.session();
    const { workingSet, facts } = loadEvidence(session);
    const evidence = [...workingSet, ...facts];
    const { records } = session.evidence();
    const chosen = all
      ? evidence.filter(({ freshness, source }) => freshness !== 'fresh' && source)
      : ids.map((id) => findIn(session, EVIDENCE, evidence, id));
    // All are checked before any is written.
    const patches = chosen.map((item) => {
      if (item.source === undefined) throw new Refusal('invalid', `${item.id} names no source to check it against.`);
      const source = requireSource(context.workspace, item.source);
      const patch = {
        ...verification(context, source, records, toolsOf(item)),
        authority: authorityNow(item, source),
        expires: expiryOf(expires, item),
      };
      return { id: item.id, patch };
    });
    for (const { id, patch } of patches) await changeIn(session, EVIDENCE, id, () => patch);
    return { id: chosen[0]?.id, ids: chosen.map(({ id }) => id) };
  },
  present: ({ ids }) => (ids.length > 0 ? `${ids.join(', ')}: confirmed` : 'Nothing needed confirming.'),
});

const listAll = defineAction({
  name: 'evidence list',
  summary: 'List the working set, the facts and the questions asked.',
  effect: 'read',
  input: v.strictObject({}),
  examples: [''],
  run: (_, { session }) => loadEvidence(session()),
  present: ({ workingSet, facts, questions, hypothesis, conflicts, problems }) =>
    paragraphs(
      listing(
        [
          ...workingSet.map((pin) => [pin.id, pin.freshness, pin.authority, `${pin.title}: ${pin.reason ?? ''}`]),
          ...facts.map((fact) => [
            fact.id,
            fact.freshness,
            fact.authority,
            `${fact.title} (${fact.source ?? 'no source'})`,
          ]),
          ...questions.map(({ id, stage = '', title }) => [id, 'question', `stage ${stage}`, title]),
          ...(hypothesis ? [[hypothesis.id, 'hypothesis', '', hypothesis.title]] : []),
        ],
        'No evidence.',
        problems,
      ),
      bullets('Where sources disagree', conflicts.map(precedenceLine)),
    ),
});

export const EVIDENCE_ACTIONS = [
  pin,
  addFact,
  stale,
  confirm,
  listAll,
  defineRemoval('evidence remove', EVIDENCE),
] as const;
