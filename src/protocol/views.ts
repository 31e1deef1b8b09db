/** The view that shows each document. */
export const VIEW_OF_DOCUMENT: Readonly<Record<string, string>> = {
  tickets: 'board',
  decisions: 'decisions',
  failures: 'failures',
  progress: 'progress',
  references: 'references',
  evidence: 'evidence',
  steps: 'evidence',
  plan: 'plan',
  logs: 'journal',
  memory: 'memory',
  questions: 'retrospective',
};
