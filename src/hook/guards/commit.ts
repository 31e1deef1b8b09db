import { isCombining, publicationsIn } from '../../core/guards/gate';
import { objectionsTo } from '../full';
import { foundBy, isOn, type Guard } from './objection';

export const guardCommit: Guard = (situation) => {
  const command = situation.event.kind === 'before-tool' ? situation.event.tool?.command : undefined;
  if (command === undefined || !isOn(situation, 'gate') || situation.digest.gates.length === 0) return [];
  const objections = publicationsIn(command, situation.digest.gates).flatMap((publication) => {
    const lines = objectionsTo(situation, publication);
    const found = foundBy(situation, 'gate', publication.action);
    const heading = `Carryover stopped this ${publication.action}: the plan's gates have not passed on what it would hold.`;
    const mode = isCombining(publication) ? 'once' : found.mode;
    return lines.length > 0 ? [{ ...found, mode, heading, lines: () => lines }] : [];
  });
  // One is enough to tell, but a merge that is let through must not take a commit with it.
  return objections.sort((a, b) => Number(a.mode === 'once') - Number(b.mode === 'once')).slice(0, 1);
};
