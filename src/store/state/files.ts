import { shortHash } from '../../core/text';
import { relativePath } from '../files/disk';
import type { Session } from '../sessions';
import type { Workspace } from '../workspace';
import * as shape from './shapes';
import { JsonFile, JsonFolder, LinesFile, StatePlace } from './stateFile';

/** One chat of one agent, by the agent's own id. */
export interface ConversationRef {
  readonly agent: string;
  readonly id: string;
}

/** Whoever a hook speaks to: a conversation, or one of its subagents, which has a context of its own. */
export interface Listener extends ConversationRef {
  readonly subagent?: string | undefined;
}

type Caller = shape.Holding<typeof shape.caller>;

/** A conversation, or the name of its folder. */
type Owner = ConversationRef | string;

/** Its folder's name. The id comes from outside, so anything unusual is replaced. */
export function conversationKey({ agent, id }: ConversationRef): string {
  const isUsual = id.length <= 100 && /^[\w-]+$/.test(id);
  return `${agent}-${isUsual ? id : `${id.replace(/[^\w-]/g, '').slice(0, 40)}.${shortHash(id)}`}`;
}

const ofConversation = (owner: Owner, name: string): string[] => [
  'conversations',
  typeof owner === 'string' ? owner : conversationKey(owner),
  name,
];

const ofListener = (listener: Listener, name: string): string[] =>
  ofConversation(listener, listener.subagent === undefined ? name : `sub-${shortHash(listener.subagent)}-${name}`);

const ofCaller = (caller: Caller, name: string): string[] =>
  caller.kind === 'person' ? ['person', name] : ofConversation(caller, name);

const ofSession = ({ id }: Session, ...names: string[]): string[] => ['sessions', id, ...names];

/** Relative to the root, so that the choices survive a move of the project. */
const checkoutName = ({ root, tree }: Workspace): string =>
  root === tree ? 'main' : shortHash(relativePath(root, tree));

const ofRun = (workspace: Workspace, name: string): string[] => ['runs', checkoutName(workspace), name];

/** Every file of the local state: where it is, and what it holds. No other module builds a path there. */
export const STATE = {
  paused: (w: Workspace) => new StatePlace(w, ['paused']),
  choices: (w: Workspace) => new JsonFile(w, ['checkouts', `${checkoutName(w)}.json`], shape.checkoutChoices),
  launches: (w: Workspace) => new JsonFolder(w, ['launches'], shape.launch),
  projectDismissals: (w: Workspace) => new StatePlace(w, ['inbox.txt']),
  forgotten: (w: Workspace) => new LinesFile(w, ['forgotten.jsonl'], shape.forgotten),
  repairs: (w: Workspace) => new StatePlace(w, ['repairs']),
  repair: (w: Workspace, name: string) => new LinesFile(w, ['repairs', `${name}.jsonl`], shape.plannedWrite),
  editors: (w: Workspace) => new JsonFolder(w, ['editors'], shape.editors),
  personsClaim: (w: Workspace) => new JsonFile(w, ['person', 'claim.json'], shape.claim),

  // Of the checkout's one run, and of its present try.
  run: (w: Workspace) => new JsonFile(w, ofRun(w, 'run.json'), shape.run),
  runStop: (w: Workspace) => new StatePlace(w, ofRun(w, 'stop')),
  runListing: (w: Workspace) => new StatePlace(w, ofRun(w, 'before.files')),
  runCalls: (w: Workspace) => new LinesFile(w, ofRun(w, 'calls.jsonl'), shape.runCall),
  ticketWork: (s: Session) =>
    new JsonFolder(s.workspace, ofSession(s, 'runs', checkoutName(s.workspace)), shape.ticketWork),

  conversations: (w: Workspace) => new StatePlace(w, ['conversations']),
  // A file for each of these three, since each has its own writer, and the hook may not wait for a lock.
  binding: (w: Workspace, of: Owner) => new JsonFile(w, ofConversation(of, 'binding.json'), shape.binding),
  presence: (w: Workspace, of: Owner) => new JsonFile(w, ofConversation(of, 'presence.json'), shape.presence),
  claim: (w: Workspace, of: Owner) => new JsonFile(w, ofConversation(of, 'claim.json'), shape.claim),
  journal: (w: Workspace, of: Caller) => new LinesFile(w, ofCaller(of, 'journal.jsonl'), shape.journalEntry),
  olderJournal: (w: Workspace, of: Caller) => new LinesFile(w, ofCaller(of, 'journal.1.jsonl'), shape.journalEntry),
  commandWrites: (w: Workspace, of: Owner) => new LinesFile(w, ofConversation(of, 'own.jsonl'), shape.commandWrites),
  sharedFiles: (w: Workspace, of: Owner) => new LinesFile(w, ofConversation(of, 'shared.jsonl'), shape.sharedFile),
  callStarts: (w: Workspace, of: Owner) => new JsonFolder(w, ofConversation(of, 'begun'), shape.callStart),
  gateStart: (w: Workspace, of: Owner, call: string) =>
    new JsonFile(w, ofConversation(of, `gate-run-${shortHash(call)}.json`), shape.gateStart),
  gateStartListing: (w: Workspace, of: Owner, call: string) =>
    new StatePlace(w, ofConversation(of, `gate-run-${shortHash(call)}.files`)),

  attention: (w: Workspace, of: Listener) => new JsonFile(w, ofListener(of, 'attention.json'), shape.attention),
  /** Apart from the attention, since it is as long as the session and is needed only after a change. */
  seen: (w: Workspace, of: Listener) => new JsonFile(w, ofListener(of, 'seen.json'), shape.recordHashes),
  telling: (w: Workspace, of: Listener) => new StatePlace(w, ofListener(of, 'telling.json')),

  session: (s: Session) => new StatePlace(s.workspace, ofSession(s)),
  dismissals: (s: Session) => new StatePlace(s.workspace, ['inbox', `${s.id}.txt`]),
  /** There for as long as `session new --from` has not finished. */
  copying: (s: Session) => new JsonFile(s.workspace, ofSession(s, 'copying.json'), shape.copying),
  offers: (s: Session) => new JsonFolder(s.workspace, ofSession(s, 'offers'), shape.offer),
  overrides: (s: Session) => new JsonFolder(s.workspace, ofSession(s, 'overrides'), shape.override),
  changedFiles: (s: Session) => new JsonFolder(s.workspace, ofSession(s, 'changes'), shape.changedFile),
  original: (s: Session, name: string) => new StatePlace(s.workspace, ofSession(s, 'changes', `${name}.before`)),
  editedTickets: (s: Session) => new JsonFile(s.workspace, ofSession(s, 'edited.json'), shape.ids),
  /** Its lines are described in `said.ts`. */
  said: (s: Session) => new StatePlace(s.workspace, ofSession(s, 'said.jsonl')),
  looks: (s: Session) => new JsonFile(s.workspace, ofSession(s, 'looks.json'), shape.looks),
  ticketMoves: (s: Session) => new LinesFile(s.workspace, ofSession(s, 'moves.jsonl'), shape.ticketMove),
  caughtQuestions: (s: Session) => new LinesFile(s.workspace, ofSession(s, 'questions.jsonl'), shape.caughtQuestion),
  budget: (s: Session) => new LinesFile(s.workspace, ofSession(s, 'budget.jsonl'), shape.tick),
  projectChanges: (s: Session) => new LinesFile(s.workspace, ofSession(s, 'own-work.jsonl'), shape.projectChange),
  gateRuns: (s: Session) => new JsonFolder(s.workspace, ofSession(s, 'gate-runs'), shape.gateRun),
  gateVerdicts: (s: Session) => new LinesFile(s.workspace, ofSession(s, 'verdicts.jsonl'), shape.gateVerdict),
  /** What a gate last ran on, kept only to name the files that have changed since. */
  gateListing: (s: Session, gate: string) =>
    new StatePlace(s.workspace, ofSession(s, `gate-${shortHash(`${gate}\0${s.workspace.tree}`)}.files`)),
  version1GateContent: (s: Session, gate: string) =>
    new JsonFile(s.workspace, ofSession(s, `gate-${shortHash(`${gate}\0${s.workspace.tree}`)}.json`), shape.content),
};
