// The hook's bundle for the person's words: reading a prompt, keeping it and ranking its sentences. A tool call seldom
// needs it, and a prompt should not have to load the parsers.
export { wordsOf } from '../../session/said/keep';
export { keepPrompt, ruleOccasion } from './prompt';
export { recallFor } from './recall';
