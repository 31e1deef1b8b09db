import * as v from 'valibot';
import { Refusal } from '../core/refusal';
import { realWords } from '../core/said/quotes';
import { readQuery } from '../core/search/query';
import { oneLine, shorten } from '../core/text';
import { formatMinute } from '../core/time';
import { isOutsider } from '../session/said/audience';
import { forgetStatement } from '../session/said/forget';
import { statementsOf } from '../session/said/statements';
import { defineAction } from './action';
import { optionalLine, wholeNumber } from './inputs';
import { label, lines, table } from './present';

const DEFAULT_LIMIT = 100;
const LISTED_BYTES = 600;

const said = defineAction({
  name: 'said',
  summary: 'List what the user typed in this session, oldest first, or search it.',
  details: 'It is kept on this machine only, with secrets masked. A statement that is found alone is shown whole.',
  effect: 'read',
  input: v.strictObject({
    text: optionalLine('TEXT', "Words that a statement must hold, or a statement's number."),
    limit: v.optional(wholeNumber(`The most to show, from the newest back. By default ${DEFAULT_LIMIT}.`, 1)),
  }),
  positional: ['text'],
  examples: ['', 'commit', '12'],
  run({ text = '', limit = DEFAULT_LIMIT }, context) {
    if (isOutsider(context.session(), context.caller))
      throw new Refusal(
        'invalid',
        'A conversation reads only what was said in its own session.',
        'Run it again without --session.',
      );
    const terms = readQuery(text);
    const all = statementsOf(context.session(), context.caller);
    const numbered = all.filter(({ number }) => String(number) === text);
    const found =
      numbered.length > 0
        ? numbered
        : all.filter((each) => terms.every(({ loose }) => loose.test(each.text.normalize('NFC'))));
    return { text, total: found.length, statements: found.slice(-limit) };
  },
  present({ text: asked, total, statements }) {
    const shown = (text: string): string => (total === 1 ? text : shorten(oneLine(text), LISTED_BYTES));
    const earlier = total - statements.length;
    return (
      lines(
        earlier > 0 && `${earlier} earlier. Add a word, or raise --limit.`,
        ...statements.map(({ number, at, text }) => `${number}  ${formatMinute(new Date(at))}  ${shown(text)}`),
      ) || (asked ? 'Nothing was found.' : 'Nothing has been said in this session yet.')
    );
  },
});

const forget = defineAction({
  name: 'said forget',
  summary: "Remove a statement from all of Carryover's local state, for good.",
  details: "A decision that quotes it is named and stays. The agent's own transcript is not changed.",
  effect: 'privileged',
  input: v.strictObject({ number: wholeNumber('Its number, as "said" lists it.', 1) }),
  positional: ['number'],
  examples: ['12'],
  async run({ number }, context) {
    const session = context.session();
    const statement = await forgetStatement(session, number);
    const quotedBy = session
      .decisions()
      .records.filter(({ quote }) => quote !== undefined && realWords(quote, [statement]))
      .map(({ id, title, detailFile, file }) => ({ id, title, file: detailFile ?? file }));
    return { number, quotedBy };
  },
  present: ({ number, quotedBy }) =>
    lines(
      `Forgot statement ${number}.`,
      quotedBy.length > 0 && 'These decisions still quote it. Edit or remove them:',
      table(quotedBy.map((decision) => [label(decision), decision.file])),
    ),
});

export const SAID_ACTIONS = [said, forget] as const;
