import type { FinishedFile } from './undone';

const REMOVING =
  /\b(?:remove|delete|rm|drop|get rid of|clean up|scrap|ditch|(?:no longer|don't|do not) need)\b|삭제|지워|지우|없애|제거|빼|필요\s?없/;
const UNDOING = /\b(?:undo|revert|roll ?back|back out|start over|put (?:\S+ ){0,3}back)\b|되돌|롤백|원복|원래대로/;
const FORBIDDING = /\b(?:don't|do not|never|without|why did)\b(?! need)|지\s?(?:마|말)|면 안|왜 /;
/** It points at what was just done, and so names nothing. */
const POINTING =
  /\b(?:remove|delete|rm|drop|get rid of|scrap|ditch|undo|revert|roll ?back|back out|put) (?:it|that|them|those|this|all|everything|the last|your)\b(?! (?!files?|changes?|commit|again|back|please|now|and|too|last|edits?)\w)|^\W*(?:\S+ )?(?:undo|revert|roll ?back|start over)\W*$|(?:그거|그것|이거|방금|아까|전부|(?:^|\s)다) |그 파일|^\S*(?:되돌|롤백|원복|원래대로)/;
const GENERIC = new Set('src lib app index main the and for with add new file files'.split(' '));

const wordsOf = (text: string): string[] =>
  (
    text
      .replace(/([a-z])([A-Z])/g, '$1 $2')
      .toLowerCase()
      .match(/[\p{L}\p{N}]{2,}/gu) ?? []
  ).filter((word) => !GENERIC.has(word));

/** Whether the person's request asks for this file's removal, or for its ticket's work to be taken back. */
export function asksToUndo(request: string, { path, ticket, title }: FinishedFile): boolean {
  const sentences = request
    .normalize('NFC')
    .toLowerCase()
    .replaceAll('’', "'")
    .split(/[.!?;](?:\s|$)|\n|,? but /);
  const names = [path.slice(path.lastIndexOf('/') + 1), ticket].map((name) => name.toLowerCase());
  const words = wordsOf(`${path.replace(/\.\w+$/, '')} ${title}`);
  // A Korean word takes its particle with no space.
  const namesIt = (text: string): boolean =>
    names.some((name) => text.includes(name)) ||
    wordsOf(text).some((word) => words.some((own) => word.startsWith(own)));
  const allowed = sentences.filter((sentence) => !FORBIDDING.test(sentence));
  if (sentences.some((sentence) => !allowed.includes(sentence) && names.some((name) => sentence.includes(name))))
    return false;
  const asking = allowed.filter((sentence) => REMOVING.test(sentence) || UNDOING.test(sentence));
  return asking.length > 0 && (allowed.some(namesIt) || asking.some((sentence) => POINTING.test(sentence)));
}
