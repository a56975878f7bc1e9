# shellcheck shell=sh
# Sourced. $SHARED holds other projects' schemas and API descriptions, which a clone does not come with.

# Succeeds if they are there. If not, names the comparison that is left out; .ci/run repeats these lines at its end.
can_compare() {
  [ -d "$SHARED/reference" ] && return
  echo "SKIPPED, NOT TESTED: $1"
  return 1
}

# Fails if the hooks of the provider $1 have more than $2 lines.
limit_hooks() {
  lines=$(cat specs/"$1"/hooks/*.rs | wc -l)
  [ "$lines" -le "$2" ] || { echo "the hooks of $1 have $lines lines, and may have $2"; return 1; }
}
