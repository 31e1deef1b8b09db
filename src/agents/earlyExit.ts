import { LOCAL_FOLDER } from '../store/layout';
import { DEFAULT_SETTINGS, SETTINGS_FILE } from '../store/settings';

const { store } = DEFAULT_SETTINGS;

/**
 * The part of the sh launcher that ends a hook where Carryover is not in use, before Node starts. The hooks are
 * installed for all of a user's projects, and most have no store. When in doubt it lets Node decide.
 *
 * It names the parent folder as `$dir/..`, so that the system resolves links as `findWorkspace` does. It looks only
 * at the payload's head, since a shell's patterns take quadratic time.
 */
export const EARLY_EXIT = `may_have_store() {
  dir=$1
  while [ -d "$dir" ]; do
    [ -e "$dir/${store}/${LOCAL_FOLDER}" ] && return 0
    for mark in "$dir/${SETTINGS_FILE}" "$dir/${store}"/*/*.md; do
      [ -e "$mark" ] && return 0
    done
    [ -f "$dir/.git" ] && read -r link <"$dir/.git" && case $link in */worktrees/*) return 0 ;; esac
    [ "$dir" -ef "$dir/.." ] && return 1
    dir=$dir/..
  done
  return 0
}
read_field() {
  case $head in *\\"$1\\":*) ;; *) return 1 ;; esac
  value=\${head#*\\"$1\\":*\\"}
  value=\${value%%\\"*}
}
case " $* " in
*" -C "* | *" --help "*) ;;
" hook "*)
  if ! may_have_store . && payload=$(cat); then
    head=$(printf %.2000s "$payload")
    read_field cwd && ! may_have_store "$value" &&
      read_field session_id && [ ! -e "$HOME/.carryover/bound/$value" ] && exit 0
    exec <<END
$payload
END
  fi
  ;;
esac`;
