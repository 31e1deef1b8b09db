/** The view that shows each document. */
export const VIEW_OF_DOCUMENT: Readonly<Record<string, string>> = {
  tickets: 'board',
  decisions: 'decisions',
  failures: 'failures',
  progress: 'timeline',
  references: 'references',
  evidence: 'evidence',
  steps: 'timeline',
  plan: 'plan',
  logs: 'timeline',
  memory: 'memory',
  questions: 'retrospective',
  said: 'briefing',
};
