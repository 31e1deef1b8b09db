import { quote, quoteEnds } from '../../core/briefing/quote';
import { isSubstantive } from '../../core/capture/request';
import { updatedTodos } from '../../core/capture/todos';
import { allRules } from '../../core/guards/ruleList';
import { maskSecrets } from '../../core/secrets';
import { shorten, shortHash } from '../../core/text';
import { isCheck, isLookup } from '../../core/tools/commandKinds';
import { firstCause } from '../../core/tools/firstCause';
import { isIgnored } from '../../store/git/checkout';
import { confirmChange, keepOriginal } from '../../store/state/changedFiles';
import { addOffer } from '../../store/state/offers';
import { commandOf, recordAnswers } from '../full';
import type { Feature } from '../turn';

const REQUEST_BYTES = 8000;
const PLAN_BYTES = 64_000;
const KEPT_FILES = 60;
const KEPT_FAILURES = 30;
/** Of one command's files. Each costs a run of git. */
const CHECKED_FILES = 10;

/** Word for word, lines and all, but for secrets. */
const masked = (text: string, maxBytes: number): string =>
  shorten(maskSecrets(text.slice(0, maxBytes + 4000)), maxBytes);

export const captureRequests: Feature = (turn) => {
  const { typed } = turn;
  // An unattended run's prompt opens a round of work too.
  if (turn.words) turn.attention.round = {};
  if (!typed) return;
  turn.journal({ type: 'request', text: shorten(typed, REQUEST_BYTES) });
  // After "go on", the request before it is being worked on again.
  turn.attention.trail.answered = undefined;
  if (isSubstantive(typed)) turn.attention.trail.request = quoteEnds(typed, 2000);
};

export const captureFiles: Feature = (turn) => {
  const { event, session } = turn;
  if ((event.kind !== 'before-tool' && event.kind !== 'after-tool') || turn.isBlocked || turn.isolated) return;
  // Clearing out `dist` or keeping a log is no work on the project.
  const isWork = (file: string): boolean =>
    event.tool?.command === undefined || (!/[*?{]/.test(file) && !isIgnored(session.workspace.tree, file));
  const files = [...new Set(turn.use.writes.map(({ path }) => path))].filter(
    (file, at) => at >= CHECKED_FILES || isWork(file),
  );
  if (event.kind === 'after-tool' && turn.use.storeWrites.some(({ path }) => !path.includes('/temps/')))
    turn.onConversation(({ round }) => (round.recorded = true));
  const ticket = files.length > 0 ? (turn.start?.ticket ?? turn.ticket) : undefined;
  if (ticket)
    for (const file of files) (event.kind === 'before-tool' ? keepOriginal : confirmChange)(session, ticket, file);
  // An edit tool that failed changed nothing. A command that failed may have.
  if (event.kind === 'before-tool' || files.length === 0 || (event.tool?.writes && event.result?.().exitCode)) return;
  turn.journal({ type: 'files', files, ticket });
  turn.onConversation(({ trail, round }) => {
    trail.files = [...(trail.files ?? []).filter((file) => !files.includes(file)), ...files].slice(-KEPT_FILES);
    round.changed = true;
  });
};

export const captureFailures: Feature = (turn) => {
  const { event, attention } = turn;
  const source = event.kind === 'after-tool' && !turn.isolated ? event.tool?.command : undefined;
  // A search that finds nothing also exits with 1.
  const result = source !== undefined && !turn.use.commands.every(isLookup) ? event.result?.() : undefined;
  if (source === undefined || result?.exitCode === undefined) return;
  const command = quote(source, 400);
  if (result.exitCode === 0) {
    if (attention.trail.failed?.command === command) attention.trail.failed = undefined;
    return;
  }
  const cause = quote(firstCause(result.output), 300) || `exit code ${result.exitCode}`;
  turn.journal({ type: 'failed', command, cause });
  attention.trail.failed = { command, cause };

  // Times and process ids differ from run to run.
  const signature = shortHash(`${command}\0${cause.replace(/\d+/g, '')}`);
  const isRepeat = attention.failures?.includes(signature);
  attention.failures = [...(attention.failures ?? []), signature].slice(-KEPT_FAILURES);
  const isKnown = allRules(turn.digest.failures).some(({ commands }) => commands?.includes(command));
  if (!isRepeat || isKnown || turn.use.commands.some(isCheck)) return;
  if (addOffer(turn.session, { kind: 'failure', command, cause }) && !event.isPlanning())
    turn.say(
      'Carryover: this command has now failed twice in the same way. If it is a dead end, record it: ' +
        `${commandOf(turn)} failure add "TITLE" --why "TEXT" --command "COMMAND"`,
    );
};

/** The agent's own planning: an approved plan, and its todo list. */
export const capturePlans: Feature = (turn) => {
  const { event, attention } = turn;
  if ((event.kind !== 'prompt' && event.kind !== 'after-tool') || turn.isolated || event.subagent) return;
  const plan = event.approvedPlan?.();
  if (plan) addOffer(turn.session, { kind: 'plan', text: masked(plan, PLAN_BYTES) });
  const todos = event.tool?.todos;
  if (!todos) return;
  const items = todos.items.map((item) => ({ ...item, text: item.text && quote(item.text, 200) }));
  attention.trail.todos = {
    ticket: turn.ticket,
    items: updatedTodos(attention.trail.todos?.items ?? [], { ...todos, items }),
  };
};

export const captureAnswers: Feature = async (turn) => {
  const { event, attention } = turn;
  if (turn.isolated) return;
  for (const given of (event.kind === 'after-tool' ? event.tool?.answers : event.answers) ?? []) {
    const answer = { question: quote(given.question, 600), answer: quote(given.answer, 600) };
    turn.journal({ type: 'answer', text: answer.answer });
    attention.answers = [...(attention.answers ?? []), answer];
  }
  if (attention.answers?.length) await recordAnswers(turn);
};
