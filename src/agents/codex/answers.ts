import type { Answer } from '../../core/tools/call';
import { objectOf, objectsOf, parsePayload, textOf, type Payload } from '../payload';

/** Of `request_user_input`, plan mode's tool, which waits for them. */
export function answersOf({ tool_input: input, tool_response: response }: Payload): Answer[] {
  const given = objectOf(parsePayload(textOf(response)).answers);
  return objectsOf(objectOf(input).questions).flatMap(({ id, question }) => {
    const { answers } = objectOf(given[textOf(id) ?? '']);
    const answer = Array.isArray(answers) ? answers.flatMap((part) => textOf(part) ?? []).join('; ') : '';
    return answer && typeof question === 'string' ? [{ question, answer }] : [];
  });
}

const REPLY = /^<send_user_message_question_reply>\n(.*)\n<\/send_user_message_question_reply>$/gm;

/**
 * `request_user_input_async` does not wait. What the person puts into its form comes later, as a prompt that names
 * the question. What they type at the main prompt may be about anything, and stays a request.
 */
export function splitPrompt(text = ''): { prompt: string | undefined; answers: Answer[] } {
  const answers = [...text.matchAll(REPLY)]
    .flatMap(([, list = '']) => objectsOf(parsePayload(`{"list":${list}}`).list))
    .flatMap((reply) => {
      const [question, answer] = [textOf(reply.question), textOf(reply.answer)];
      return question && answer ? [{ question, answer }] : [];
    });
  return { prompt: textOf(answers.length > 0 ? text.replace(REPLY, '').trim() : text), answers };
}
