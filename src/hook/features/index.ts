import { enforce } from '../guards/enforce';
import type { Feature } from '../turn';
import { brief } from './brief';
import { countBudget } from './budget';
import { followCall } from './callStart';
import { captureAnswers, captureFiles, capturePlans, captureRequests } from './capture';
import { watchProjectChanges } from './evidence';
import { captureOpening, captureReply } from './exchange';
import { captureFailures } from './failures';
import { watchGateRuns } from './gates';
import { keepHandoff } from './handoff';
import { followHead } from './head';
import { keepHistory } from './history';
import { askToWrap, captureLog, endWrap } from './logs';
import { noteLookups } from './lookups';
import { askAfterCommit, captureQuestions } from './questions';
import { joinWork } from './reader';
import { recall } from './recall';
import { followRun } from './run';
import { keepWords, nudge, recallWords, restate, sendBlock } from './said';
import { tellOfSharedFiles } from './sharedFiles';
import { steer } from './steer';
import { inheritTicket, remindOfTicket } from './tickets';

/** In order. Those after `enforce` know whether the call goes through, and the handoff follows what it is to hold. */
export const FEATURES: readonly Feature[] = [
  followRun,
  keepHistory,
  brief,
  keepWords,
  captureRequests,
  captureOpening,
  steer,
  enforce,
  recall,
  noteLookups,
  followCall,
  joinWork,
  inheritTicket,
  captureFiles,
  tellOfSharedFiles,
  followHead,
  captureFailures,
  capturePlans,
  captureAnswers,
  captureReply,
  remindOfTicket,
  watchGateRuns,
  watchProjectChanges,
  countBudget,
  keepHandoff,
  askToWrap,
  endWrap,
  captureLog,
  captureQuestions,
  askAfterCommit,
  recallWords,
  nudge,
  restate,
  sendBlock,
];
