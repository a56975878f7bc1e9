#!/usr/bin/env bash
# Constructs for every shipped spec and fixture: they compile, mistakes do not, and the CLIs take what they write.
set -euo pipefail
root=$PWD
project=$root/target/tmp/constructs
export SPECFORM_CHECKOUT=$root CARGO_TARGET_DIR=$root/target
# As in the other workspaces, so that the example shares their dependencies.
export CARGO_PROFILE_DEV_DEBUG=false

rm -rf "$project/specs" "$project/written"
mkdir -p "$project/specs"
cp -r specs/* tests/fixtures/specs/* "$project/specs/"
for style in attributes blocks; do
  cp -r tests/constructs/odd "$project/specs/odd-$style"
  echo "style: $style" >> "$project/specs/odd-$style/provider.yaml"
done
for file in "$project"/specs/*/provider.yaml; do
  grep -q "^constructs: true" "$file" || printf '\nconstructs: true\n' >> "$file"
done
(cd "$project" && "$SPECFORM" build --debug odd-attributes && "$SPECFORM" build --debug odd-blocks) > /dev/null
generated=(--quiet --manifest-path "$project/generated/Cargo.toml")
cargo clippy "${generated[@]}" --package 'terraform-constructs-*' -- -D warnings
cargo test "${generated[@]}" --package terraform-constructs-odd-blocks --doc | grep 'running 0 tests'
RUSTDOCFLAGS="-D warnings" cargo doc "${generated[@]}" --package terraform-constructs-odd-blocks --no-deps

programs=(--quiet --manifest-path tests/constructs/Cargo.toml)
for crate in examples/constructs tests/constructs; do
  cp Cargo.lock $crate/
  cargo fmt --check --manifest-path $crate/Cargo.toml
done
cargo run "${programs[@]}" -- "$project/written"
mkdir -p "$project"/written/cce/{hcl,json}
for file in hcl/main.tf json/main.tf.json; do
  cargo run --quiet --manifest-path examples/constructs/Cargo.toml -- "$project/written/cce/$file"
done
for cli in terraform tofu; do $cli fmt -check -diff -recursive "$project/written" examples/constructs; done

# Each mistake's first line is a pattern for the one error that it must get.
library=$(cargo build "${programs[@]}" --message-format json | grep -o '/[^"]*/libterraform_constructs_opentelekomcloud-[^"]*\.rlib')
for mistake in tests/constructs/mistakes/*.rs; do
  errors=$(rustc --edition 2024 --crate-type lib --emit metadata --out-dir "$project/written" --error-format short \
    -L "$CARGO_TARGET_DIR/debug/deps" --extern "otc=$library" "$mistake" 2>&1 || true)
  if ! grep -q "$(sed -n '1s|^// ||p' "$mistake")" <<< "$errors" || ! grep -q 'due to 1 previous error' <<< "$errors"; then
    printf '%s did not fail as it says:\n%s\n' "$mistake" "$errors"
    exit 1
  fi
done

tests/constructs/check "$project/written" "$project"/target/providers/terraform-provider-odd-{attributes,blocks} \
  "$PROVIDERS"/terraform-provider-{google,kops,rhcs,opentelekomcloud}
