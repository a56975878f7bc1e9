# shellcheck shell=sh
# Sourced. $SHARED holds other projects' schemas and API descriptions, which a clone does not come with.

# Succeeds if they are there. If not, names the comparison that is left out; .ci/run repeats these lines at its end.
can_compare() {
  [ -d "$SHARED/reference" ] && return
  echo "SKIPPED, NOT TESTED: $1"
  return 1
}
