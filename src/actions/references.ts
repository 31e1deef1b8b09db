import * as v from 'valibot';
import { DECISIONS } from '../core/documents/decisions';
import { REFERENCES } from '../core/documents/references';
import { ifAsSeen } from '../core/documents/seen';
import { oneLine } from '../core/text';
import { addTo, changeIn } from '../store/documents/edit';
import { defineAction } from './action';
import { requireEdit, was } from './edits';
import { line, list, recordId, requiredList } from './inputs';
import { knownIds } from './links';
import { bullets, fields, label, lines, listing } from './present';
import { defineRemoval } from './removal';

const id = recordId('reference');
const title = v.optional(line('TEXT', 'A name for it.'));
const decision = list('ID', 'A decision that rests on it.');
const [SOURCE, TAKEAWAY, USE] = ['Its address or path.', 'What it says.', 'How we use it.'];

const add = defineAction({
  name: 'reference add',
  summary: 'Record a source that was really used.',
  effect: 'record',
  input: v.strictObject({
    source: line('URL', SOURCE),
    takeaway: requiredList('TEXT', TAKEAWAY),
    use: requiredList('TEXT', USE),
    title,
    decision,
  }),
  positional: ['source'],
  examples: ['https://example.com/jwt --takeaway "Rotate on every use" --use "Refresh flow" --decision D-002'],
  run({ source, title = source, takeaway, use, decision }, { session }) {
    const decisions = knownIds(session(), DECISIONS, decision);
    return addTo(session(), REFERENCES, { whole: { title, source, takeaways: takeaway, use, decisions } });
  },
  present: label,
});

const edit = defineAction({
  name: 'reference edit',
  summary: "Change a reference's title or fields.",
  details: 'A list that is given replaces the old one. An empty value removes the field.',
  effect: 'record',
  input: v.strictObject({
    id,
    title,
    source: v.optional(line('URL', SOURCE)),
    takeaway: list('TEXT', TAKEAWAY),
    use: list('TEXT', USE),
    decision,
    was,
  }),
  positional: ['id'],
  examples: ['R-001 --title "Token rotation"'],
  run({ id, was, ...changes }, { session }) {
    requireEdit('reference edit', changes, was);
    const { takeaway, decision, ...rest } = changes;
    const decisions = knownIds(session(), DECISIONS, decision);
    return changeIn(session(), REFERENCES, id, (now) =>
      ifAsSeen(was, now, { ...rest, takeaways: takeaway, decisions }),
    );
  },
  present: (reference) => `${label(reference)}: changed`,
});

const listAll = defineAction({
  name: 'reference list',
  summary: 'List the references.',
  effect: 'read',
  input: v.strictObject({}),
  examples: [''],
  run(_, { session }) {
    const { records, problems } = session().references();
    return { references: records, problems };
  },
  present: ({ references, problems }) =>
    listing(
      references.map(({ id, title, source = title }) => [
        id,
        oneLine(source === title ? title : `${title} (${source})`),
      ]),
      'No references.',
      problems,
    ),
});

const show = defineAction({
  name: 'reference show',
  summary: 'Show a reference in full.',
  effect: 'read',
  input: v.strictObject({ id }),
  positional: ['id'],
  examples: ['R-001'],
  run: ({ id }, { session }) => session().find(REFERENCES, id),
  present: (reference) =>
    lines(
      label(reference),
      fields({ Source: reference.source, 'Related decisions': reference.decisions }),
      bullets('Takeaways', reference.takeaways),
      bullets('How we use it', reference.use),
    ),
});

export const REFERENCE_ACTIONS = [add, edit, defineRemoval('reference remove', REFERENCES), listAll, show] as const;
