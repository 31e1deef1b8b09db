// Much that arrives as a prompt was not typed by the person.

import { PANEL_PROMPT } from '../briefing/firstPrompts';

/** Elements that an agent or an editor adds to a prompt, or sends as one. */
const ADDED_ELEMENTS = [
  String.raw`ide_\w+|[\w-]+[_-](?:context|notification|reminder|instructions)|(?:local-command|bash)-\w+`,
  '(?:cross-session|teammate|agent|peer|command)-message|hook_prompt|turn_aborted|user_shell_command|scheduled-task',
  'current_datetime|editorContext|reminderInstructions|attachments|briefing|said|state_snapshot|tick|channel(?= source=)',
].join('|');
/** One that is never closed takes the rest of the prompt. */
const ADDED = new RegExp(String.raw`^[ \t]*(?:<(${ADDED_ELEMENTS})(?:\s[^>]*)?>[^]*?(?:</\1>|(?![^]))[ \t]*)+`, 'gm');
/** Claude Code's panel joins the open file or the selection to the last typed line. */
const EDITOR_CONTEXT = /<(ide_\w+|system-reminder)>[^]*?<\/\1>/g;

const NOTICES = [
  /^\[(?:SYSTEM NOTIFICATION|Request interrupted)/,
  /^(?:Another Claude session sent a message|Stop hook feedback:|Caveat: The messages below)/,
  /^(?:This session is being continued from a previous|# AGENTS\.md instructions)/,
  // Our own: a reason for refusing a stop, and the first prompts of `start --ticket` and `dispatch`.
  /^Carryover(?::| stopped | held )/,
  /^Work on ticket \S+ Read it with "ticket show"/,
  /^Role: (?:implementer|evaluator)\n/,
];

/** Codex's panels list the open tabs, the selection and attached files above this heading. */
const REQUEST_HEADING = /^## My request(?: for Codex)?:[ \t]*/m;
const WRAPPED_REQUEST = /<(userRequest|user_query)>([^]*)<\/\1>/;
/** How Claude Code's transcript writes a slash command. */
const COMMAND = /^<command-name>([^<]*)<\/command-name>\s*(?:<command-args>([^]*)<\/command-args>)?/;

/** The part of a prompt that the person typed or pasted. Empty if none of it is theirs. */
export function typedText(prompt: string): string {
  const text = sentText(prompt).replace(PANEL_PROMPT, '');
  return NOTICES.some((notice) => notice.test(text.slice(0, 100))) ? '' : text;
}

/** The session that a panel's prefilled prompt names. */
export const sessionNamedIn = (prompt: string): string | undefined => PANEL_PROMPT.exec(sentText(prompt))?.[1];

const sentText = (prompt: string): string => withoutAdditions(requestIn(prompt.trim().replaceAll('\r\n', '\n')));

function requestIn(prompt: string): string {
  if (!/^[#<]/.test(prompt)) return prompt;
  const heading = REQUEST_HEADING.exec(prompt);
  return heading ? prompt.slice(heading.index + heading[0].length) : (WRAPPED_REQUEST.exec(prompt)?.[2] ?? prompt);
}

function withoutAdditions(prompt: string): string {
  if (!prompt.includes('<')) return prompt.trim();
  const text = prompt.replace(ADDED, '').replace(EDITOR_CONTEXT, '').trim();
  const [, name, words = ''] = COMMAND.exec(text) ?? [];
  return name === undefined ? text : `${name} ${words}`.trim();
}
