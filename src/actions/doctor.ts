import * as v from 'valibot';
import { diagnose } from '../agents/doctor';
import type { AgentHealth } from '../agents/doctor/agent';
import { clearFaults } from '../agents/faults';
import { formatMinute } from '../core/time';
import { defineAction } from './action';
import { lines, paragraphs, table } from './present';
import { setupPlace } from './setup';

function agentText({ title, program, hooks, events }: AgentHealth): string {
  const heading = `${title}: ${program ?? 'not on PATH'}`;
  if (!hooks) return heading;
  const place = `  Hooks in ${hooks.file}`;
  if (events.every(({ registered, firedAt }) => registered && !firedAt))
    return lines(heading, place, '  None has fired in this project yet.');
  const rows = events.map(({ name, registered, firedAt }) => [
    `  ${name}`,
    firedAt ? `last fired ${formatMinute(new Date(firedAt))}` : registered ? 'has not fired here' : 'not registered',
  ]);
  return lines(heading, place, table(rows));
}

const doctor = defineAction({
  name: 'doctor',
  summary: 'Check that the agents are connected and their hooks fire, and say how to mend each fault.',
  details: 'It exits with 1 on a fault. An agent that is not installed or not used is none.',
  effect: 'read',
  input: v.strictObject({}),
  examples: ['', '--json'],
  run: (_, context) => diagnose(context.workspace, setupPlace(context), context.host),
  present: ({ healthy, agents, findings }) =>
    paragraphs(
      ...agents.map(agentText),
      ...findings.map(({ level, message, fix }) => `${level === 'fault' ? 'Fault' : 'Note'}: ${message}\n  ${fix}`),
      healthy && 'No faults.',
    ),
  failed: ({ healthy }) => !healthy,
});

const clear = defineAction({
  name: 'doctor clear',
  summary: 'Forget the faults that hooks have logged, in every project.',
  // The rule that pre-approves "doctor" matches this too.
  effect: 'record',
  input: v.strictObject({}),
  examples: [''],
  run: (_, { env }) => ({ cleared: clearFaults(env) }),
  present: ({ cleared }) => `Hook faults forgotten: ${cleared}.`,
});

export const DOCTOR_ACTIONS = [doctor, clear] as const;
