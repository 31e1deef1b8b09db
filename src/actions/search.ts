import * as v from 'valibot';
import { Refusal } from '../core/refusal';
import { search } from '../core/search/search';
import { maskSecrets } from '../core/secrets';
import { oneLine } from '../core/text';
import { readerOf } from '../session/reader';
import { SEARCH_KINDS, searchableRecords } from '../session/search/records';
import { listSessions } from '../store/sessions';
import { defineAction } from './action';
import { choice, line, toggle, wholeNumber } from './inputs';
import { lines } from './present';

const DEFAULT_LIMIT = 20;

const searchAction = defineAction({
  name: 'search',
  summary: 'Find records by their id, title or text, and what the user said.',
  details: 'A record must hold every word. Put a phrase in double quotes. Korean particles and case do not matter.',
  effect: 'read',
  input: v.strictObject({
    text: line('TEXT', 'The words to find.'),
    all: toggle('Search every session. Not for agents.'),
    kind: v.optional(
      v.pipe(
        v.array(choice(SEARCH_KINDS, 'A kind of record.')),
        v.title('KIND'),
        v.description(`Only this kind: ${SEARCH_KINDS.join(', ')}.`),
      ),
    ),
    limit: v.optional(wholeNumber(`The most to show. By default ${DEFAULT_LIMIT}.`, 1)),
  }),
  positional: ['text'],
  examples: ['"refresh token"', 'localStorage --kind failures --all'],
  run({ text, all = false, kind, limit = DEFAULT_LIMIT }, { workspace, caller, session }) {
    const isAgent = caller.kind === 'conversation';
    if (all && isAgent)
      throw new Refusal('invalid', 'A conversation searches only its own session.', 'Run it again without --all.');
    const records = searchableRecords(
      all ? listSessions(workspace).map(readerOf) : [session()],
      kind?.length ? kind : undefined,
      caller,
    );
    return { all, ...search(records, text, { limit, mask: isAgent ? maskSecrets : undefined }) };
  },
  present({ all, total, hits }) {
    const rows = hits.flatMap(({ session, kind, id, title, status, file, line, excerpt }) => {
      const owner = all ? `${session}/` : '';
      if (kind === 'said') return [oneLine(`${owner}said ${id}: ${title}`), excerpt && `  ${excerpt}`];
      return [
        oneLine(`${owner}${id} ${title}${status ? ` [${status}]` : ''}`),
        `  ${oneLine(file)}:${line}${excerpt ? `: ${excerpt}` : ''}`,
      ];
    });
    const left = total - hits.length;
    return lines(...rows, left > 0 && `${left} more. Add a word, or raise --limit.`) || 'Nothing was found.';
  },
});

export const SEARCH_ACTIONS = [searchAction] as const;
