import type { ActionInput, ActionName, ActionOutput } from '../../src/actions';
import type { Kept, Place, Request } from '../../src/protocol/messages';
import { editor, onMessage } from './channel';
import { showFailure } from './notices';
import { setting } from './setting';

const waiting = new Map<number, { resolve: (result: unknown) => void; reject: (error: Error) => void }>();
let lastId = 0;
let collected: Collected | undefined;

onMessage('reply', ({ id, result, error, kept }) => {
  if (kept !== undefined) collected?.kept.push(kept);
  collected?.results.push(result);
  const request = waiting.get(id);
  waiting.delete(id);
  if (error === undefined) request?.resolve(result);
  else request?.reject(new Error(error));
});

export function ask(request: Request, place: Place | undefined = setting.peek()?.place): Promise<unknown> {
  return new Promise((resolve, reject) => {
    waiting.set(++lastId, { resolve, reject });
    editor.postMessage({ type: 'request', id: lastId, place, request });
  });
}

export interface Collected {
  /** How the history has kept each action that wrote. */
  readonly kept: Kept[];
  readonly results: unknown[];
}

/** Collects the replies that come while `work` runs. */
export function collectReplies<T>(into: Collected, work: () => Promise<T>): Promise<T> {
  collected = into;
  return work().finally(() => (collected = undefined));
}

/** For a request whose answer matters only if it is a refusal. */
export const tell = (request: Request, place?: Place): void => void ask(request, place).catch(showFailure);

export const placeOf = (session: string | undefined): Place => ({
  project: setting.peek()?.place?.project ?? '',
  session,
});

/** When it resolves, every slice already shows the result. */
export const act = <Name extends ActionName>(
  name: Name,
  input: ActionInput<Name>,
  place?: Place,
): Promise<ActionOutput<Name>> => ask({ kind: 'action', name, input }, place) as Promise<ActionOutput<Name>>;
