import { textKind } from '../../core/briefing/kind';
import { attemptNumber, statusLine } from '../../core/gateVerdict';
import type { BriefingAddition } from '../briefing/addition';
import { gateStatuses, readVerdicts } from './verdicts';

export const gateKinds: BriefingAddition = ({ session, audience }) => {
  const ran = audience === 'implementer' ? gateStatuses(session).filter(({ verdict }) => verdict) : [];
  const attempt = ran.length > 0 ? attemptNumber(readVerdicts(session)) : 1;
  const heading = `Gate verdicts${attempt > 1 ? ` (this is attempt ${attempt})` : ''}:`;
  return [textKind('gate verdicts', 'state', heading, 10, ran.map(statusLine))];
};
