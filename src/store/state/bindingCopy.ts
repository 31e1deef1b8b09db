import fs from 'node:fs';
import path from 'node:path';
import * as v from 'valibot';
import { ifPossible, namesIn, readJson, statOf, writeJson } from '../files/disk';
import type { Workspace } from '../workspace';
import { conversationKey, type ConversationRef } from './files';
import * as shape from './shapes';

// Each binding has a copy in the user's own folder. It outlives `git clean -xfd`, and leads a hook back to its project
// from a folder that has no store. The sh launcher looks for it by the conversation's id alone.

const copyShape = () =>
  v.object({
    ...shape.binding().entries,
    root: v.string(),
    tree: v.string(),
    /** Its session is gone, and the hook has looked into why. */
    missed: v.optional(v.boolean()),
  });

export type BindingCopy = shape.Holding<typeof copyShape>;

type UserDir = Pick<Workspace, 'userDir'>;

/** `key` is the conversation's, and opens with its agent's name. */
const fileOf = ({ userDir }: UserDir, key: string): string | undefined =>
  userDir && path.join(userDir, 'bound', key.slice(key.indexOf('-') + 1));

export function readBindingCopy(place: UserDir, conversation: ConversationRef | string): BindingCopy | undefined {
  const key = typeof conversation === 'string' ? conversation : conversationKey(conversation);
  const file = fileOf(place, key);
  const copy = file ? readJson(file) : undefined;
  return copy && v.is(copyShape(), copy) && conversationKey(copy) === key ? copy : undefined;
}

/** A command in an agent's sandbox cannot write there. The next hook then does. */
export function copyBinding(workspace: Workspace, binding: shape.Holding<typeof shape.binding>, missed?: true): void {
  const [file, { root, tree }] = [fileOf(workspace, conversationKey(binding)), workspace];
  if (file) ifPossible(() => writeJson(file, { ...binding, root, tree, missed }, 0o600));
}

export function removeBindingCopy(place: UserDir, conversation: ConversationRef): void {
  const file = fileOf(place, conversationKey(conversation));
  if (file) fs.rmSync(file, { force: true });
}

/** A conversation's copy is written again at each of its starts. */
export function dropBindingCopiesBefore(userDir: string, time: number): void {
  const folder = path.join(userDir, 'bound');
  for (const file of namesIn(folder).map((name) => path.join(folder, name)))
    if ((statOf(file)?.mtimeMs ?? time) < time) fs.rmSync(file, { force: true });
}
