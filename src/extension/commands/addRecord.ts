import * as vscode from 'vscode';
import type { DocumentKind } from '../../core/documents/dialect';
import { Refusal } from '../../core/refusal';
import type { ActionTarget } from '../projects/actions';
import type { Reveal, Services } from '../services';
import { formMessageOf } from '../ui/errors';
import { plain } from '../ui/text';
import { makeSession } from './sessions';

interface Form {
  readonly kind: DocumentKind;
  readonly title: string;
  readonly questions: readonly { readonly prompt: string; readonly optional?: true }[];
  save(answers: readonly (string | undefined)[], target: ActionTarget): Promise<{ readonly id: string }>;
}

export const ticketForm = ({ actions }: Services): Form => ({
  kind: 'tickets',
  title: vscode.l10n.t('Add Ticket'),
  questions: [{ prompt: vscode.l10n.t('What is to be done?') }],
  save: ([title = ''], target) => actions.call('ticket add', { title }, target),
});

export const decisionForm = ({ actions }: Services): Form => ({
  kind: 'decisions',
  title: vscode.l10n.t('Add Decision'),
  questions: [
    { prompt: vscode.l10n.t('What did you decide?') },
    { prompt: vscode.l10n.t('Why? You may leave this empty.'), optional: true },
  ],
  save: ([title = '', why], target) => actions.call('decision add', { title, why }, target),
});

export const failureForm = ({ actions }: Services): Form => ({
  kind: 'failures',
  title: vscode.l10n.t('Add Failed Attempt'),
  questions: [
    { prompt: vscode.l10n.t('What was tried?') },
    { prompt: vscode.l10n.t('Why did it fail?') },
    { prompt: vscode.l10n.t('What should be done instead? You may leave this empty.'), optional: true },
  ],
  save: ([title = '', why = '', instead], target) => actions.call('failure add', { title, why, instead }, target),
});

/** Into the selected session, which is made first if there is none. */
export async function addRecord(services: Services, reveal: Reveal, form: Form): Promise<void> {
  const selected = services.projects.selection();
  const place = selected?.session
    ? { project: selected.project, session: selected.session }
    : await makeSession(services, form.title);
  if (!place) return;

  const answers: (string | undefined)[] = [];
  for (const { prompt, optional } of form.questions) {
    const answer = await vscode.window.showInputBox({
      title: plain(`${form.title} · ${place.session.id}`),
      prompt,
      ignoreFocusOut: true,
      validateInput: (text) => (optional || text.trim() ? undefined : vscode.l10n.t('This cannot be empty.')),
    });
    if (answer === undefined) return;
    answers.push(answer.trim() || undefined);
  }
  const id = await saveOrRetry(() => form.save(answers, { project: place.project, session: place.session.id }));
  if (id !== undefined) await reveal(place, { record: { kind: form.kind, id } });
}

/** What was typed is kept while the person mends the cause. */
async function saveOrRetry(save: () => Promise<{ readonly id: string }>): Promise<string | undefined> {
  try {
    return (await save()).id;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const retry = await vscode.window.showWarningMessage(plain(formMessageOf(error)), vscode.l10n.t('Try Again'));
    return retry === undefined ? undefined : saveOrRetry(save);
  }
}
