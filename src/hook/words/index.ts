// What the hook does with the person's words: reading a prompt, keeping it and ranking its sentences. A tool call seldom
// needs it, so the build leaves it out of the hook's first bundle.
export { wordsOf } from '../../session/said/keep';
export { keepPrompt, ruleOccasion } from './prompt';
export { recallFor } from './recall';
