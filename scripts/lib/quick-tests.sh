# shellcheck shell=sh
# Chooses the native test files of `scripts/test quick`.

# Each of these runs for 20 s or more. Any other file in tests/ is quick, a new one included. A test that
# needs a folder of its own, such as experiments_random, is never quick.
SLOW_TESTS='experiments graph obstacles_experiments physics physics_accuracy physics_contact properties ties worksheets'

# Prints the options that make `cargo test` run the quick files.
quick_test_options() {
  for file in tests/*.rs; do
    name=$(basename "$file" .rs)
    case " $SLOW_TESTS " in
      *" $name "*) ;;
      *) echo "--test=$name" ;;
    esac
  done
}
