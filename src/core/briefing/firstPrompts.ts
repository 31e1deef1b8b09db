// The first prompts that Carryover writes for an agent. They are not the person's words.

export const ticketPrompt = (ticket: string): string =>
  `Work on ticket ${ticket}. Read it with "ticket show", and claim it with "ticket start".`;

export const PANEL_OPENING = 'Continue the Carryover session';

/** A panel takes no variable, so its prompt names the session: to the hook, and to the model in case no hook runs. */
export const panelPrompt = (session: string, useCommand: string, ticket: string | undefined): string =>
  [
    `${PANEL_OPENING} "${session}".`,
    `If you have no briefing on it, run \`${useCommand}\`.`,
    ticket === undefined ? '' : `${ticketPrompt(ticket)} `,
  ].join(' ');

/** What `panelPrompt` wrote. The person types their request behind it. */
export const PANEL_PROMPT =
  /^Continue the Carryover session "([^"\n]+)"\.?(?: If you have no briefing on it, run `[^`\n]*`\.)?(?: Work on ticket \S+ Read it with [^\n]*?"ticket start"\.)?\s*/;
