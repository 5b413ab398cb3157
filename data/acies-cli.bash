# shellcheck shell=bash
# Completes acies-cli from its own --help, so that the two cannot differ.

_acies_cli() {
  local program=$1 word=$2 before=$3 command=${COMP_WORDS[1]} choices=

  # Bash makes three words of --game=adlg.
  if [ "$before" = = ]; then
    before=${COMP_WORDS[COMP_CWORD - 2]}
  elif [ "$word" = = ]; then
    word=
  fi

  if [ "$COMP_CWORD" = 1 ]; then
    choices="--help --version $("$program" --help | sed -n 's/^  \([a-z]\+\).*/\1/p')"
  elif [[ $word = -* ]]; then
    choices=$("$program" "$command" --help 2>/dev/null | sed -n 's/^  \(-., \)\?\(--[a-z-]*\).*/\2/p')
  elif [[ $before = --game || $COMP_CWORD$before =~ ^2(chart|matchup)$ ]]; then
    choices=$("$program" games 2>/dev/null | sed 's/[[:space:]].*//')
  elif [[ $before =~ ^--[a-z-]+$ ]]; then
    choices=$("$program" "$command" --help 2>/dev/null | sed -n "s/^  $before=\([^ ]*|[^ ]*\).*/\1/p" | tr '|' ' ')
  fi
  mapfile -t COMPREPLY < <(tr ' ' '\n' <<<"$choices" | while read -r choice; do
    [[ -z $choice || $choice != "$word"* ]] || echo "$choice"
  done)
}

complete -o default -F _acies_cli acies-cli
