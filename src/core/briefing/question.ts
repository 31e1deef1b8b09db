import { quote } from './quote';

const LISTED = 10;

export interface SessionChoice {
  readonly id: string;
  readonly goal: string;
}

/** What a conversation with no session is told, once. `sessions` come most recent first. */
export function sessionQuestion(
  command: string,
  sessions: readonly SessionChoice[],
  temporaryId: string,
  missing?: string,
): string {
  const more = sessions.length - LISTED;
  const continuing = [
    `- Continue a session: ${command} use ID`,
    ...sessions.slice(0, LISTED).map(({ id, goal }) => `  - "${quote(id, 120)}"${goal && `: ${quote(goal, 120)}`}`),
    ...(more > 0 ? [`  - and ${more} more: ${command} session list`] : []),
  ];
  return [
    `This project keeps its working state with Carryover, and this conversation has no session${missing === undefined ? '' : ` ("${quote(missing, 120)}" does not exist)`}.`,
    'Before you start, ask the user which they want. Do not choose for them.',
    ...(sessions.length > 0 ? continuing : []),
    `- Make a temporary one: ${command} session new ${temporaryId} --goal "TEXT", then ${command} use ${temporaryId}`,
    `- Go without: ${command} use --none`,
  ].join('\n');
}
