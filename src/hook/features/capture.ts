import { quote, quoteEnds } from '../../core/briefing/quote';
import { isSubstantive } from '../../core/capture/request';
import { updatedTodos } from '../../core/capture/todos';
import { maskSecrets } from '../../core/secrets';
import { shorten } from '../../core/text';
import { isIgnored } from '../../store/git/checkout';
import { confirmChange, keepOriginal } from '../../store/state/changedFiles';
import { isReader } from '../../store/state/conversations';
import { addOffer } from '../../store/state/offers';
import { recordAnswers } from '../full';
import type { Feature } from '../turn';

const REQUEST_BYTES = 8000;
const PLAN_BYTES = 64_000;
const KEPT_FILES = 60;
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
  const record = turn.use.storeWrites.find(({ path }) => !path.includes('/temps/'))?.path;
  if (event.kind === 'after-tool' && record !== undefined) {
    turn.onConversation(({ round }) => (round.recorded = true));
    turn.journal({ type: 'write', action: 'file edit', record });
  }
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
  // A reader's wait until it joins the work.
  if (attention.answers?.length && !isReader(turn.call)) await recordAnswers(turn);
};
