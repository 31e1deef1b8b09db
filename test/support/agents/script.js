const USUAL_TOKENS = 100;

/** Plays a list of steps: each call gives the model's reply to one request. */
export function playScript(steps, dialect, compactAfter) {
  const remaining = [...steps];
  const followUps = [];
  let played = 0;
  let failure;

  async function nextStep(request) {
    while (remaining.length > 0) {
      const entry = remaining.shift();
      const step = typeof entry === 'function' ? await entry(request) : entry;
      // A function that returns no step only observes or edits; the step after it is the reply.
      if (typeof step === 'object' && step !== null) return step;
    }
    return { say: 'Done.' };
  }

  async function reply(request) {
    if (failure) return failure;
    if (followUps.length > 0) return { toolCall: followUps.shift(), tokens: USUAL_TOKENS };
    const step = await nextStep(request);
    played += 1;
    const tokens = played === compactAfter ? dialect.tokensThatForceCompaction : USUAL_TOKENS;
    // An agent retries, so the error stays until the test adds steps.
    if ('error' in step) return (failure = step);
    if ('say' in step) return { say: step.say, tokens };
    const [verb] = Object.keys(step);
    if (!Object.hasOwn(dialect.toolCalls, verb)) {
      throw new Error(`No step "${verb}" for this agent. It has: say, ${Object.keys(dialect.toolCalls).join(', ')}.`);
    }
    const [toolCall, ...rest] = dialect.toolCalls[verb](step[verb]);
    followUps.push(...rest);
    return { toolCall, tokens };
  }

  function append(more) {
    failure = undefined;
    remaining.push(...more);
  }

  return { reply, append };
}

export const plainReply = (say) => ({ say, tokens: USUAL_TOKENS });
