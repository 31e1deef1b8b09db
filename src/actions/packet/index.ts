import { CONTEXT_ACTIONS } from './context';
import { DISPATCH_ACTIONS } from './dispatch';
import { EVIDENCE_ACTIONS } from './evidence';
import { GATE_ACTIONS } from './gates';
import { HANDOFF_ACTIONS } from './handoff';
import { HYPOTHESIS_ACTIONS } from './hypothesis';
import { STEP_ACTIONS } from './steps';

export const PACKET_ACTIONS = [
  ...EVIDENCE_ACTIONS,
  ...HYPOTHESIS_ACTIONS,
  ...CONTEXT_ACTIONS,
  ...GATE_ACTIONS,
  ...STEP_ACTIONS,
  ...HANDOFF_ACTIONS,
  ...DISPATCH_ACTIONS,
] as const;
