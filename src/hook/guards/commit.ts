import { publicationsIn } from '../../core/guards/gate';
import { objectionsTo } from '../full';
import { foundBy, isOn, type Guard } from './objection';

export const guardCommit: Guard = (situation) => {
  const command = situation.event.kind === 'before-tool' ? situation.event.tool?.command : undefined;
  if (command === undefined || !isOn(situation, 'gate') || situation.digest.gates.length === 0) return [];
  for (const publication of publicationsIn(command, situation.digest.gates)) {
    const lines = objectionsTo(situation, publication);
    const heading = `Carryover stopped this ${publication.action}: the plan's gates have not passed on what it would hold.`;
    if (lines.length > 0) return [{ ...foundBy(situation, 'gate', publication.action), heading, lines: () => lines }];
  }
  return [];
};
