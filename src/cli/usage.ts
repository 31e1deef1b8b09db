import { ACTIONS } from '../actions';
import { usageOf } from '../actions/parameters';
import { closestWord } from '../core/closestWord';
import { Refusal } from '../core/refusal';

export function unknownCommand(name: string, [word]: readonly string[]): string | undefined {
  if (word === undefined) return undefined;
  const lead = name && `${name} `;
  const choices = ACTIONS.flatMap((action) =>
    action.name.startsWith(lead) ? (action.name.slice(lead.length).split(' ')[0] ?? []) : [],
  );
  const near = closestWord(word, choices);
  return `There is no command "${lead}${word}".${near ? ` Closest: ${lead}${near}.` : ''}`;
}

/** The usage of the command, or of each under the noun, so that a refusal costs no further call for help. */
function usageFor(name: string): string {
  const own = ACTIONS.filter((action) => action.name === name);
  const actions = own.length > 0 ? own : ACTIONS.filter((action) => action.name.startsWith(`${name} `));
  const nouns = new Set(ACTIONS.map((action) => action.name.split(' ')[0]));
  if (!name) return `Usage: carryover COMMAND, one of: ${[...nouns].join(', ')}.\nRun "carryover --help".`;
  if (actions.length === 0) return `Run "carryover ${name} --help".`;
  return `Usage: ${actions.map((action) => `carryover ${usageOf(action)}`).join('\n       ')}`;
}

/** `advice` is kept, unless it only points to the help. */
export function usageFault(name: string, message: string, advice = ''): Refusal {
  const usage = usageFor(name);
  return new Refusal(
    'usage',
    message,
    advice && advice !== usage && !advice.includes('--help') ? `${advice}\n${usage}` : usage,
  );
}
