import { createHash } from 'node:crypto';
import path from 'node:path';
import { readIfPresent, realPath } from '../../store/files/disk';
import { ancestorsOf, findCheckout } from '../../store/git/checkout';
import type { Obstacle } from '../agent';
import { textOf } from '../payload';
import { registeredHooks, type RegisteredHook } from '../setup/hooks';
import type { SetupPlace } from '../setup/part';
import { readConfig } from './config';
import { codexHome } from './protocol';

const labelOf = (event: string): string => event.replace(/(?<=.)[A-Z]/g, '_$&').toLowerCase();

/** As Codex computes it: over the hook with its defaults filled in, and its keys in order. */
function hashOf({ event, hook }: RegisteredHook): string {
  const command = (process.platform === 'win32' ? textOf(hook.commandWindows) : undefined) ?? hook.command;
  const timeout = hook.timeout ?? (event === 'SessionEnd' ? 1 : 600);
  const identity = { event_name: labelOf(event), hooks: [{ async: false, command, timeout, type: 'command' }] };
  return `sha256:${createHash('sha256').update(JSON.stringify(identity)).digest('hex')}`;
}

/** Codex skips a hook in silence unless its config.toml trusts that very hook at that position in the file. */
export function trustObstacles(hooksFile: string, place: SetupPlace, hasFired: (event: string) => boolean): Obstacle[] {
  const file = path.join(codexHome(place.env), 'config.toml');
  const valueAt = readConfig(readIfPresent(file) ?? '');
  const feature = ['hooks', 'codex_hooks'].find((name) => valueAt('features', name) === 'false');
  if (feature) return [{ code: 'hooks-disabled', values: { file, setting: `features.${feature} = false` } }];

  const folders = [...ancestorsOf(place.root), findCheckout(place.root)?.main ?? place.root];
  const level = folders.map((folder) => valueAt('projects', folder, 'trust_level')).find(Boolean);
  if (place.project && level !== 'trusted') return [{ code: 'folder-untrusted', values: { folder: place.root } }];

  const hooks = registeredHooks(readIfPresent(hooksFile) ?? '', hooksFile);
  const stateOf = ({ event, position }: RegisteredHook, key: string): string | undefined =>
    [hooksFile, realPath(hooksFile)]
      .map((source) => valueAt('hooks', 'state', [source, labelOf(event), ...position].join(':'), key))
      .find(Boolean);
  const eventsWhere = (holds: (hook: RegisteredHook) => boolean): string =>
    hooks.flatMap((hook) => (holds(hook) ? hook.event : [])).join(', ');
  const disabled = eventsWhere((hook) => stateOf(hook, 'enabled') === 'false');
  const untrusted = eventsWhere((hook) => stateOf(hook, 'trusted_hash') === undefined);
  // A later Codex may hash in another way, and a hook that fires is trusted whatever we compute.
  const changed = eventsWhere(
    (hook) => ![undefined, hashOf(hook)].includes(stateOf(hook, 'trusted_hash')) && !hasFired(hook.event),
  );
  const obstacles: (Obstacle | '')[] = [
    disabled && { code: 'hooks-disabled', values: { file, setting: `enabled = false (for ${disabled})` } },
    untrusted && { code: 'hooks-untrusted', values: { events: untrusted } },
    changed && { code: 'hooks-changed', values: { events: changed } },
  ];
  return obstacles.filter((obstacle) => obstacle !== '');
}
