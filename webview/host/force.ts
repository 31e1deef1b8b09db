import type { Forced } from '../../src/actions/decisions/force';
import { t } from '../ui/strings';

/** The other decisions that an action's result says came into force or left it, from whichever view it was run. */
export function forceText(result: unknown): string[] {
  const force = (result ?? {}) as Partial<Forced>;
  return (['cameIntoForce', 'leftForce'] as const).flatMap((way) => {
    const others = force[way]?.filter(({ id }) => id !== force.id) ?? [];
    const names = others.map(({ id, title, derived }) => (derived ? `“${title}”` : `${id} “${title}”`));
    return names.length > 0 ? [t(way, names.join(', '))] : [];
  });
}
