import * as vscode from 'vscode';
import type { Entry } from '../../core/documents/dialect';
import { idKey } from '../../core/documents/ids';
import { readerOf, type SessionReader } from '../../session/reader';
import type { Stored } from '../../store/documents/load';
import type { Session } from '../../store/sessions';
import { statusLabel } from '../ui/text';

/** What a hover says of a record, and where the record is. */
export interface Card extends Stored<Entry> {
  readonly detailFile?: string | undefined;
  readonly state: readonly (string | undefined)[];
  readonly fields: readonly (readonly [label: string, value: string | undefined])[];
}

type Matches = (record: { readonly id: string }) => boolean;

const CARDS: readonly ((session: SessionReader, matches: Matches) => Card[])[] = [
  (session, matches) =>
    session
      .tickets()
      .records.filter(matches)
      .map((ticket) => {
        const { detailFile, criteria } = session.ticketDetail(ticket);
        const met = criteria.filter(({ checked }) => checked).length;
        return {
          ...ticket,
          detailFile,
          state: [vscode.l10n.t('Ticket'), statusLabel(ticket.status)],
          fields: [
            [vscode.l10n.t('Reason'), ticket.reason],
            [vscode.l10n.t('After'), ticket.after?.join(', ')],
            [vscode.l10n.t('Criteria met'), criteria.length > 0 ? `${met}/${criteria.length}` : undefined],
          ],
        };
      }),
  (session, matches) =>
    session
      .decisions()
      .records.filter(matches)
      .map((decision) => ({
        ...decision,
        state: [vscode.l10n.t('Decision'), statusLabel(decision.status), decision.date],
        fields: [
          [vscode.l10n.t('Superseded by'), decision.supersededBy],
          [vscode.l10n.t('Why'), decision.why],
        ],
      })),
  (session, matches) =>
    session
      .failures()
      .records.filter(matches)
      .map((failure) => ({
        ...failure,
        state: [vscode.l10n.t('Failed attempt'), failure.resolved && statusLabel('resolved'), failure.seen?.at(-1)],
        fields: [
          [vscode.l10n.t('Why'), failure.why],
          [vscode.l10n.t('Instead'), failure.instead],
        ],
      })),
  (session, matches) =>
    session
      .references()
      .records.filter(matches)
      .map((reference) => ({
        ...reference,
        state: [vscode.l10n.t('Reference'), reference.source],
        fields: [[vscode.l10n.t('Takeaways'), reference.takeaways?.join('; ')]],
      })),
];

/** More than one where an id is used twice. */
export function cardsFor(session: Session, id: string): Card[] {
  const [reader, key] = [readerOf(session), idKey(id)];
  return CARDS.flatMap((cards) => cards(reader, (record) => idKey(record.id) === key));
}
