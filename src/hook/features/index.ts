import type { Feature } from '../turn';
import { brief } from './brief';
import { noteStart } from './callStart';
import { captureAnswers, captureFailures, captureFiles, capturePlans, captureRequests } from './capture';
import { guard } from './guards';
import { LEARNING_FEATURES } from './learning';
import { PACKET_FEATURES, PACKET_GUARDS } from './packet';
import { recall } from './recall';
import { remindAtStop, remindOfTicket } from './reminders';
import { steer } from './steer';
import { guardFinishedWork } from './undone';

/** In order. The guards come before the recall, so that one refusal holds all that there is to say. */
export const FEATURES: readonly Feature[] = [
  brief,
  captureRequests,
  steer,
  guard,
  ...PACKET_GUARDS,
  recall,
  noteStart,
  guardFinishedWork,
  captureFiles,
  captureFailures,
  capturePlans,
  captureAnswers,
  remindOfTicket,
  ...PACKET_FEATURES,
  ...LEARNING_FEATURES,
  remindAtStop,
];
