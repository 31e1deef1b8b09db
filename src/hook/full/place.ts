import { resolveIn } from '../../agents/environment';
import { realPath } from '../../store/files/disk';
import type { Situation } from '../situation';

/** The real place of a path in a command line. */
export const placeOf = ({ call }: Situation, file: string, from = call.cwd): string =>
  realPath(resolveIn(call.env, from, file));
