import * as v from 'valibot';

export const text = v.string();
export const texts = v.pipe(v.array(text), v.readonly());
export const time = v.number();
export const maybeText = v.optional(text);
export const flag = v.optional(v.boolean());
/** One chat of one agent, by the agent's own id. */
export const conversation = { agent: text, id: text };
export const processMark = () => v.object({ pid: v.number(), started: text });
